import { foldStates, seededRandom, selfPlay } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { expect, it } from "vitest";
import { hasHadTheirGo } from "./holding";

const rules = GAMES.cluedo;
const { events } = selfPlay(rules, rules.defaults, Array(3).fill(rules.bots.easy), seededRandom(5));
const states = foldStates(rules, { options: rules.defaults, seats: 3 }, events);
const moment = (onTurn, awaited) =>
  states.findIndex((state) => rules.onTurn(state) === onTurn && rules.awaited(state) === awaited);

/** For seat 0, with this in seat 1. */
function isDone(at, other = {}, phase = "live") {
  const table = { view: { you: 0, seats: [{}, other, {}] }, state: { rules } };
  return hasHadTheirGo(table, { states, at, phase });
}

it("leaves the device with whoever is asked, for a turn or an answer", () => {
  expect(isDone(moment(0, 0))).toBe(false);
  expect(isDone(moment(2, 0))).toBe(false);
});

it("passes it on for another person's answer, but not for a bot's or the table's", () => {
  expect(isDone(moment(0, 1))).toBe(true);
  expect(isDone(moment(0, 1), { bot: "easy" })).toBe(false);
  expect(isDone(moment(0, 1), { standIn: "away" })).toBe(false);
  expect(isDone(moment(0, 1), { autoAnswer: true })).toBe(false);
});

it("takes it away after a turn, so that all can watch a bot's", () => {
  expect(isDone(moment(1, 1), { bot: "easy" })).toBe(true);
});

it("waits until the last move has been seen happening", () => {
  expect(isDone(moment(1, 1), {}, "catchingUp")).toBe(false);
  expect(isDone(moment(1, 1) + 1, {}, "catchingUp")).toBe(true);
});
