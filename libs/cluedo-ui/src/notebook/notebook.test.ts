import { HELP_LEVELS } from "@parlour/cluedo";
import { expect, it } from "vitest";
import { cycled, keyOf, NAME_COLUMN, typed } from "./pencil";
import { spectatorHelp } from "./useNotes";

it("keeps marks under the keys that saved notebooks use", () => {
  expect([NAME_COLUMN, 2, 4].map((owner) => keyOf({ card: "rope", owner }, 4))).toEqual([
    "rope",
    "rope:2",
    "rope:envelope",
  ]);
});

it("goes round the signs at a touch, keeping the numbers", () => {
  expect(["", "x", "v2", "q13"].map(cycled)).toEqual(["x", "v", "q2", "13"]);
});

it.each([
  ["", "?", "q"],
  ["x3", "+", "v3"],
  ["x3", "x", "3"],
  ["q3", "1", "q13"],
  ["q13", "3", "q1"],
  ["v2", "Delete", ""],
  ["v", "Tab", undefined],
])("on the mark %j the key %s gives %j", (mark, key, result) =>
  expect(typed(mark, key)).toBe(result),
);

it("gives spectators deductions only where the table has odds, or no person plays", () => {
  const bot = { name: "B", bot: "easy" };
  const levels = (seats) => HELP_LEVELS.map((help) => spectatorHelp(help, seats));
  expect(levels([bot, bot, { name: "A", standIn: true }])).toEqual([
    "none",
    "facts",
    "facts",
    "odds",
  ]);
  expect(levels([bot, bot, bot])).toEqual(["odds", "odds", "odds", "odds"]);
});
