import { describe, expect, it } from "vitest";
import { CARDS, type Card } from "../cards";
import { cluedo } from "../game";
import { HELP_LEVELS, type Help } from "../settings";
import type { CluedoEvent } from "../types";
import { countDeals } from "./count";
import { explain } from "./explain";
import { factsOf, type Finding } from "./facts";
import { recordedGrid } from "./grid";
import { notebookGrid } from "./notebook";
import { asks, DEALT, played, tableOf } from "./testing/games";

const EVENTS: CluedoEvent[] = [
  DEALT,
  ...asks(0, ["plum", "rope", "hall"], 2, "rope"),
  ...asks(1, ["scarlett", "dagger", "study"], 2),
  ...asks(2, ["mustard", "pipe", "lounge"], 0, "mustard"),
  ...asks(2, ["green", "pipe", "lounge"], 1),
  { type: "revealed", card: "white", holder: null },
  { type: "revealed", card: "dining", holder: 1 },
];

/** A row as `+` has, `-` lacks and `?`; a deduced mark is in brackets. */
function row(help: Help, card: Card, events = EVENTS, viewer: number | null = 0) {
  return notebookGrid(events, viewer, help)
    .rows[card].cells.map(({ mark, deduced }) => {
      const sign = { has: "+", lacks: "-", unknown: "?" }[mark];
      return deduced ? `(${sign})` : sign;
    })
    .join("");
}

describe("the notebook", () => {
  it("holds only the hand with no help", () => {
    const cards = ["dagger", "rope", "white"] as const;
    expect(cards.map((card) => row("none", card))).toEqual(["+---", "-???", "-???"]);
    expect(notebookGrid(EVENTS, 0, "none").groups).toEqual([]);
  });

  it("records what was shown, passed and revealed, and deduces nothing", () => {
    const cards = ["rope", "hall", "white", "dining", "study", "peacock"] as const;
    expect(cards.map((card) => row("facts", card))).toEqual([
      "--+-",
      "--??",
      "---+",
      "-+--",
      "-???",
      "-???",
    ]);
    expect(recordedGrid(EVENTS, 0, "odds")).toEqual(notebookGrid(EVENTS, 0, "facts"));
  });

  it("numbers what was shown to others, until a card accounts for it", () => {
    const groupsAt = (help: Help, card: Card, seat: number) =>
      notebookGrid(EVENTS, 0, help).rows[card].cells[seat]?.groups;
    expect([groupsAt("facts", "study", 2), groupsAt("facts", "pipe", 1)]).toEqual([[1], [2]]);
    expect(notebookGrid(EVENTS, 0, "deductions").groups).toMatchObject([
      { number: 1, seat: 2, settled: true },
      { number: 2, seat: 1, settled: false },
    ]);
  });

  it("marks what follows for certain as deduced, and gives chances only at the top level", () => {
    expect(row("deductions", "study")).toBe("-(-)(+)(-)");
    expect(row("deductions", "plum")).toBe("--(+)(-)");
    const chances = (help: Help) =>
      notebookGrid(EVENTS, 0, help).rows.study.cells.map(({ chance }) => chance);
    expect(chances("deductions")).toEqual([null, null, null, null]);
    expect(chances("odds")).toEqual([0, 0, 1, 0]);
  });

  it.each(HELP_LEVELS)("says what was shown to whom, and is blank before the deal: %s", (help) => {
    const { rows } = notebookGrid(EVENTS, 0, help);
    expect([rows.mustard.shownTo, rows.rope.shownTo]).toEqual([[2], []]);
    expect(notebookGrid([], 0, help).seats).toBe(0);
  });

  it.each(HELP_LEVELS)("counts the viewer's card for a clue as shown to everyone: %s", (help) => {
    const { rows } = notebookGrid(
      [...EVENTS, { type: "revealed", card: "dagger", holder: 0 }],
      0,
      help,
    );
    expect([rows.dagger.shownTo, rows.dining.shownTo]).toEqual([[1, 2], []]);
    expect(notebookGrid(EVENTS, null, help).rows.white.shownTo).toEqual([]);
  });

  it("does not take an unrefuted suggestion for the suggester's own pass", () => {
    expect(row("deductions", "plum", [DEALT, ...asks(1, ["plum", "rope", "hall"], null)])).toBe(
      "-?-?",
    );
  });

  it("shows a wrong accuser the envelope, and the others only that it was wrong", () => {
    const wrong = {
      type: "accused",
      seat: 0,
      suspect: "plum",
      weapon: "rope",
      room: "hall",
      correct: false,
    } as const;
    const envelope = { suspect: "green", weapon: "rope", room: "hall" } as const;
    expect(row("facts", "green", [DEALT, { ...wrong, envelope }])).toBe("---+");
    const unheld = (["rope", "hall"] as const).map(
      (card) => ({ type: "revealed", card, holder: null }) as const,
    );
    expect(row("deductions", "plum", [DEALT, wrong, ...unheld], null)).toBe("???(-)");
  });
});

describe("explaining a mark", () => {
  it("cites only the cards of the hand that matter", () => {
    expect(explain(EVENTS, 0, "study", 2)).toEqual({
      mark: "has",
      reasons: [
        { event: 0, source: "inHand", seat: 0, cards: ["scarlett"] },
        { event: 0, source: "inHand", seat: 0, cards: ["dagger"] },
        {
          event: 5,
          source: "showedOne",
          seat: 2,
          asker: 1,
          cards: ["scarlett", "dagger", "study"],
        },
      ],
    });
  });

  it("has nothing to say of an open cell", () => {
    expect(explain(EVENTS, 0, "library", 1)).toBeNull();
    expect(explain([], 0, "library", 1)).toBeNull();
  });

  it.each([
    [3, 0],
    [5, 2],
    [4, null],
  ])("gives reasons that suffice, with none to spare: %i seats, viewer %s", (seats, viewer) => {
    const seen = played(tableOf(seats, cluedo.bots.easy), seats).seenBy(viewer).slice(0, -2);
    const handSizes = seen[0]?.type === "dealt" ? seen[0].hands.map((hand) => hand.length) : [];
    const { rows } = notebookGrid(seen, viewer, "deductions");
    const deduced = CARDS.flatMap((card) =>
      rows[card].cells.flatMap(({ mark, deduced }, owner) =>
        deduced ? [{ card, owner, mark }] : [],
      ),
    );
    expect(deduced.length).toBeGreaterThan(5);

    for (const { card, owner, mark } of deduced.slice(0, 8)) {
      const forces = (reasons: readonly Finding[]) => {
        const facts = reasons.flatMap((finding) => factsOf(finding, seats));
        return countDeals({ handSizes, facts }).odds?.[card][owner] === Number(mark === "has");
      };
      const explanation = explain(seen, viewer, card, owner);
      const reasons = explanation?.reasons ?? [];
      expect([explanation?.mark, forces(reasons)]).toEqual([mark, true]);
      expect(reasons.filter((_, index) => forces(reasons.toSpliced(index, 1)))).toEqual([]);
    }
  });
});
