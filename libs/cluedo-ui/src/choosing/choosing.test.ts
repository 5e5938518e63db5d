import { cluedoRules, evidenceFrom, notebookGrid } from "@parlour/cluedo";
import { describe, expect, it } from "vitest";
import {
  DEAL,
  ends,
  enters,
  momentAfter,
  NAMES,
  passes,
  rolls,
  shows,
  suggests,
} from "../testing/game";
import { wordingFor } from "../words/wording";
import { planFor } from "./autoplay";
import { showingTag, tagOf, warningsFor } from "./knowledge";

const words = wordingFor("en", { suspects: DEAL.pawns, names: NAMES, you: 0 });
const refuted = [...suggests(0, "plum", "wrench", "hall"), shows(1, "wrench")];
const walked = [rolls(0), { type: "moved", seat: 0, path: [[20, 7]] }];

describe("playing by preference", () => {
  const plan = (events, seat, draft = {}, wishes = { autoEnd: true }) => {
    const moment = momentAfter(events, seat);
    const state = moment.states.at(-1);
    const notes = { grid: notebookGrid(moment.events, seat, "deductions") };
    return planFor(
      { context: state.context, legal: cluedoRules.legal(state, seat), notes, draft },
      wishes,
    );
  };

  it("ends a turn, and later when there is a card to look at", () => {
    expect(plan(walked, 0).command).toEqual({ type: "endTurn" });
    expect(plan(refuted, 0).delay).toBeGreaterThan(plan(walked, 0).delay);
  });

  it.each([
    ["before the roll", [], {}],
    ["while a suggestion may be made", enters(0, "hall"), {}],
    ["while an accusation is written", walked, { step: "accuse" }],
    ["while an accusation is confirmed", walked, { step: "confirm" }],
    [
      "after an unrefuted suggestion",
      [...suggests(0, "scarlett", "rope", "kitchen"), passes(1), passes(2)],
      {},
    ],
    [
      "when the notebook has the solution",
      [
        ...suggests(0, "plum", "rope", "hall"),
        passes(1),
        passes(2),
        ends(0),
        ...enters(1, "hall"),
        ends(1),
        ...enters(2, "hall"),
        ends(2),
        ...walked,
      ],
      {},
    ],
  ])("never ends a turn %s", (_, events, draft) => expect(plan(events, 0, draft)).toBeUndefined());

  it("does nothing unasked", () => {
    expect(plan(walked, 0, {}, { autoEnd: false })).toBeUndefined();
  });
});

it("warns of an accused card that is held or was shown", () => {
  expect(
    warningsFor(words, evidenceFrom(momentAfter(refuted, 0).events, 0), {
      suspect: "plum",
      weapon: "wrench",
      room: "kitchen",
    }),
  ).toEqual([
    "You have seen this card, so it is not in the envelope: the wrench.",
    "You hold this card, so it is not in the envelope: the kitchen.",
  ]);
});

it("tags a card that was turned up for a clue as shown to all", () => {
  const { events } = momentAfter([], 0);
  const grid = notebookGrid(
    [...events, { type: "revealed", card: "kitchen", holder: 0 }],
    0,
    "none",
  );
  expect(["kitchen", "ballroom"].map((card) => showingTag(words, grid, card, 1).text)).toEqual([
    "Shown to all",
    "Never shown",
  ]);
});

it("tells a picker no more than the notebook's level does, and then the player's own marks", () => {
  const { events } = momentAfter(refuted, 0);
  const tag = (help, card, marks = {}) =>
    tagOf(words, notebookGrid(events, 0, help), marks, card)?.text;
  expect(["kitchen", "wrench", "rope"].map((card) => tag("none", card))).toEqual([
    "Yours",
    undefined,
    undefined,
  ]);
  expect(tag("facts", "wrench")).toBe("Bob");
  expect(tag("odds", "rope")).toBe("25%");
  expect(tag("none", "rope", { "rope:2": "v1" })).toBe("Cy");
  expect(tag("none", "rope", { rope: "x" })).toBe("Cleared");
});
