import { describe, expect, it } from "vitest";
import { evolveOwn, ownTable } from "./own-table";
import { tallyOf } from "./tally";
import { givenDealt } from "./testing";

const SHORT = { options: { roundLimit: true } };

const winnersOf = ({ state: { rules, play, seating } }) =>
  rules.winners(play).map((seat) => seating.seats[seat].name);

function scoreAt({ state }) {
  const { games, wins } = tallyOf(state);
  const named = state.seating.seats.map(({ name }, seat) => [name, wins[seat]]);
  return { games, ...Object.fromEntries(named) };
}

/** The next game, to which all these people have agreed. */
function again(table, [asker, ...others]: string[]) {
  const next = table.rematch(asker);
  for (const other of others) next.when(other, { type: "sit" });
  return next;
}

/** The first game of two, by its seed, that ends as wanted. */
function gameWhere(isWanted: (winners: string[]) => boolean, before = (table) => table) {
  for (let seed = 0; ; seed++) {
    const table = before(givenDealt("nox", { ...SHORT, people: ["Ann", "Bob"], seed })).playOut();
    if (isWanted(winnersOf(table))) return table;
  }
}
const onlyBob = (winners) => winners.join() === "Bob";

describe("the evening's score", () => {
  it("follows people and bots round the seats, and counts a game only at its end", () => {
    const expected = { games: 0, Ann: 0, Bob: 0, Ada: 0 };
    let table = givenDealt("nox", { ...SHORT, people: ["Ann", "Bob"], bots: 1 });
    for (let game = 0; game < 4; game++) {
      expect(scoreAt(table)).toEqual(expected);
      for (const name of winnersOf(table.playOut())) expected[name]++;
      expected.games++;
      expect(scoreAt(table)).toEqual(expected);
      table = again(table, ["Bob", "Ann"]);
    }
    expect(expected.Ada).toBeGreaterThan(0);
  });

  it("gives a shared win to each winner", () => {
    const tie = gameWhere((winners) => winners.length === 2);
    expect(scoreAt(again(tie, ["Ann", "Bob"]))).toEqual({ games: 1, Ann: 1, Bob: 1 });
  });

  it("passes through an abandoned game, which is not counted", () => {
    const second = again(gameWhere(onlyBob), ["Ann", "Bob"]).when("Ann", { type: "abandon" });
    expect(scoreAt(again(second, ["Ann", "Bob"]))).toEqual({ games: 1, Ann: 0, Bob: 1 });
  });

  it("starts a newcomer at nothing, and gives back the wins of one who sat out", () => {
    const second = gameWhere(onlyBob).rematch("Ann").when("Bob", { type: "leave" });
    second.when("Cat", { type: "sit" }).when("Ann", { type: "start" });
    expect(scoreAt(second)).toEqual({ games: 1, Ann: 0, Cat: 0 });
    const third = second.when("Ann", { type: "abandon" }).rematch("Ann");
    expect(JSON.stringify(third.entries("Ann"))).not.toContain("Bob");
    expect(scoreAt(third.when("Bob", { type: "sit" }))).toMatchObject({ Cat: 0, Bob: 1 });
  });

  it("gives nobody the win of a seat that was left for good", () => {
    const left = gameWhere(onlyBob, (table) => table.when("Bob", { type: "leave" }));
    expect(scoreAt(left)).toEqual({ games: 1, Ann: 0, Bob: 0 });
    expect(scoreAt(left.rematch("Ann"))).toEqual({ games: 1, Ann: 0, Ada: 0 });
  });

  it("is the same on a spectator's page, from this table's entries alone", () => {
    const second = again(gameWhere(onlyBob), ["Ann", "Bob"]);
    const view = second.view();
    const own = ownTable(second.state.rules, view, second.entries());
    const later = second.playOut().entries(undefined, view.version);
    expect(tallyOf(later.reduce(evolveOwn, own))).toEqual(tallyOf(second.state));
    expect(tallyOf(second.state).games).toBe(2);
  });
});
