import { HELP_LEVELS, notebookGrid } from "@parlour/cluedo";
import { expect, it } from "vitest";
import { accuses, ends, momentAfter, passes, shows, suggests } from "../testing/game";
import { cellsOf } from "./evidence";
import { keyOf, NAME_COLUMN, touched, typed } from "./pencil";
import { spectatorHelp, trueGrid } from "./useNotes";
import { whereaboutsOf } from "./whereabouts";

const BLANK = { mark: "unknown", deduced: false, groups: [], chance: null };

it("keeps marks under the keys that saved notebooks use", () => {
  expect([NAME_COLUMN, 2, 4].map((owner) => keyOf({ card: "rope", owner }, 4))).toEqual([
    "rope",
    "rope:2",
    "rope:envelope",
  ]);
});

it("goes round the signs at a touch, keeping the numbers", () => {
  expect(["", "x", "v2", "q13"].map((mark) => touched(mark, BLANK))).toEqual([
    "x",
    "v",
    "q2",
    "13",
  ]);
});

it.each([{ groups: [2] }, { chance: 0.25 }, { mark: "lacks" }, { mark: "has" }])(
  "writes nothing at a touch on a cell with %j to read",
  (printed) =>
    expect(["", "x"].map((mark) => touched(mark, { ...BLANK, ...printed }))).toEqual([
      undefined,
      undefined,
    ]),
);

it.each([
  ["", "?", "q"],
  ["x3", "+", "v3"],
  ["x3", "x", "3"],
  ["q3", "1", "q13"],
  ["q13", "3", "q1"],
  ["v2", "Delete", ""],
  ["v", "Tab", undefined],
])("on the mark %j the key %s gives %j", (mark, key, result) =>
  expect(typed(mark, { key, code: "" })).toBe(result),
);

it.each([
  ["X", "KeyX", "x"],
  ["V", "KeyV", "v"],
  ["ч", "KeyX", "x"],
  ["М", "KeyV", "v"],
  ["х", "BracketLeft", "x"],
  ["x", "KeyB", "x"],
  ["q", "KeyX", undefined],
])("takes the letter %s on the key %s for %j", (key, code, result) =>
  expect(typed("", { key, code })).toBe(result),
);

const ANSWERED = [...suggests(0, "plum", "pipe", "hall"), passes(1), shows(2, "pipe"), ends(0)];

it("finds the cells that a piece of evidence speaks of, as far as the viewer knows", () => {
  const three = ["plum", "pipe", "hall"];
  const seen = (viewer, index, at?) => {
    const moment = momentAfter([...ANSWERED, accuses(1, "green", "rope", "study")], viewer);
    return cellsOf({ ...moment, at: at ?? moment.at }, index);
  };
  expect([1, 3, 4, 5, 7].map((index) => seen(0, index))).toEqual([
    undefined,
    { cards: three, owners: [1, 2] },
    { cards: three, owners: [1] },
    { cards: ["pipe"], owners: [2] },
    { cards: ["green", "rope", "study"], owners: [3] },
  ]);
  expect(seen(1, 5)).toEqual({ cards: three, owners: [2] });
  expect([seen(0, 3, 5), seen(0, 5, 5)]).toEqual([{ cards: three, owners: [1] }, undefined]);
});

it("puts a row in brief, with the pencil's word where the notebook has none", () => {
  const grid = notebookGrid(momentAfter(ANSWERED, 0).events, 0, "facts");
  const where = (card, marks = {}) => whereaboutsOf(grid, marks, card);
  expect(where("pipe", { "pipe:1": "v" })).toEqual({ is: "held", seat: 2, byPencil: false });
  expect(where("plum")).toEqual({ is: "open", seats: [2], chance: null });
  expect(where("rope", { "rope:2": "x1" })).toEqual({ is: "open", seats: [1], chance: null });
  expect(where("rope", { "rope:1": "v" })).toEqual({ is: "held", seat: 1, byPencil: true });
  expect(where("rope", { "rope:envelope": "v" })).toEqual({ is: "envelope", byPencil: true });
});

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

it("puts a card that no hand holds in the envelope, unless it may be a face-down spare", () => {
  const marks = (spares, card) =>
    trueGrid([["rope"], ["plum"], spares]).rows[card].cells.map(({ mark }) => mark);
  expect(marks(["study"], "hall")).toEqual(["lacks", "lacks", "lacks", "has"]);
  expect(marks([null], "hall")).toEqual(["lacks", "lacks", "unknown", "unknown"]);
  expect(marks([null], "plum")).toEqual(["lacks", "has", "lacks", "lacks"]);
});
