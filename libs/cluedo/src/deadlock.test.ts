import { expect, it } from "vitest";
import { isDeadlocked } from "./deadlock";
import { given } from "./testing/given";

// White is alone in play, in the blind alley from which she starts. Scarlett's pawn stops its mouth.
const shutIn = { out: [0, 1], turn: 2, pawns: { scarlett: [1, 9] }, options: { clueCards: false } };
const alone = { levels: ["medium"], events: 20 };
const verdict = (table, bots) =>
  isDeadlocked(given({ ...shutIn, ...table }).state, { ...alone, ...bots });

it("a bot that is shut in for good cannot end the game, once it has had its turn", () => {
  expect(verdict()).toBe(true);
  expect(verdict({}, { events: 19 })).toBe(false);
});

it("it can if clue cards will tell it, if it would guess, or if the way is open", () => {
  expect(verdict({ options: { clueCards: true } })).toBe(false);
  expect(verdict({}, { levels: ["hard"] })).toBe(false);
  expect(verdict({ pawns: {} }, { events: 5_000 })).toBe(false);
});

it("a pawn that is still in play is no wall", () => {
  expect(verdict({ out: [1] }, { events: 5_000 })).toBe(false);
});

it("a bot that can reach only some rooms gets long enough to learn all that they can tell", () => {
  const pocket = { pawns: { white: "kitchen", scarlett: [7, 4], mustard: [20, 17] } };
  expect([verdict(pocket, { events: 599 }), verdict(pocket, { events: 600 })]).toEqual([
    false,
    true,
  ]);
});
