import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CARDS } from "../cards";
import { countDeals } from "../deduction/count";
import { knowledgeOf } from "../deduction/evidence";
import { gridFrom, notebookGrid } from "../deduction/notebook";
import { openNotes } from "../deduction/read-notes";
import { erratic, played, tableOf } from "../deduction/testing/games";
import { writtenDown } from "../testing/cardboard";
import { whatToAsk } from "./advice";
import { clashesIn } from "./clashes";
import { isTooLong, openCardboardFile, writeCardboardFile } from "./file";
import { cardboardEvidence } from "./findings";
import { nextAsker, seatingFault, usualHandSizes } from "./game";
import { whatToShow } from "./showing";
import { fromStored, toStored } from "./stored";

const PAWNS = ["scarlett", "mustard", "white", "green", "peacock", "plum"];
const HAND = ["scarlett", "mustard", "candlestick", "dagger", "kitchen", "ballroom"];

function table(sizes, hand, entries = [], faceUp = []) {
  const players = sizes.map((handSize, seat) => ({ name: "", suspect: PAWNS[seat], handSize }));
  return { players, you: 0, hand, faceUp, entries, marks: {} };
}
const three = (...entries) => table([6, 6, 6], HAND, entries);
const asks = (seat, [suspect, weapon, room], answerer, card = null) => ({
  type: "suggestion",
  seat,
  suspect,
  weapon,
  room,
  answerer,
  card,
});
const PRH = ["plum", "rope", "hall"];
const bytesOf = (text) => new TextEncoder().encode(text);
const oddsOf = (game) => countDeals(knowledgeOf(cardboardEvidence(game, []))).odds;
const savedOdds = (game) => countDeals(openNotes(bytesOf(writeCardboardFile(game))).notes).odds;
const reopened = (game, edit) => {
  const json = JSON.parse(writeCardboardFile(game));
  edit(json);
  return openCardboardFile(bytesOf(JSON.stringify(json)));
};

describe.each([3, 4, 5, 6])("a played game of %i", (seats) => {
  const seen = played(tableOf(seats, erratic), seats).seenBy(1);
  // Whoever accuses sees the envelope, and needs a notebook no longer.
  const end = seen.findIndex(
    (event) => event.type === "accused" && (event.correct || event.seat === 1),
  );
  const events = seen.slice(0, end);
  const game = writtenDown(events, 1);

  it("gives the notebook that a table would, with no clash", () => {
    expect(game.entries.length).toBeGreaterThan(0);
    expect(gridFrom(cardboardEvidence(game, []), "odds").rows).toEqual(
      notebookGrid(events, 1, "odds").rows,
    );
    expect(clashesIn(game)).toEqual({ leftOut: [], named: [] });
  });

  it("saves a file with the same odds, which opens as the same game", () => {
    expect(savedOdds(game)).toEqual(oddsOf(game));
    expect(openCardboardFile(bytesOf(writeCardboardFile(game)))).toEqual({
      game,
      hasLostTurns: false,
    });
  });
});

describe("the seating", () => {
  it.each([
    [2, 0, [7, 7]],
    [4, 0, [5, 5, 4, 4]],
    [4, 2, [4, 4, 4, 4]],
    [5, 3, [3, 3, 3, 3, 3]],
  ])("deals to %i players, with %i cards face up, %j", (players, faceUp, sizes) => {
    expect(usualHandSizes(players, faceUp)).toEqual(sizes);
  });

  it("needs 18 cards, each in one place, and your whole hand", () => {
    expect(seatingFault(three())).toBeUndefined();
    expect(seatingFault(table([6, 6, 5], HAND))).toBe("sizes");
    expect(seatingFault(table([6, 6, 6], HAND.slice(1)))).toBe("hand");
    expect(seatingFault(table([6, 6, 5], HAND, [], ["dagger"]))).toBe("twice");
  });

  it("passes the turn on, past a wrong accuser", () => {
    const accuses = { type: "accusation", seat: 1, suspect: "plum", weapon: "rope", room: "hall" };
    const clue = { type: "clue", card: "rope", holder: 2 };
    expect(nextAsker(three())).toBe(0);
    expect(nextAsker(three(asks(0, PRH, 2), clue))).toBe(1);
    expect(nextAsker(three(accuses, asks(2, PRH, 1), asks(0, PRH, 1)))).toBe(2);
  });
});

describe("cards in nobody's hand", () => {
  it("counts face-up cards as a hand that never answers", () => {
    const game = table([4, 4, 4, 4], HAND.slice(0, 4), [asks(0, PRH, null)], ["plum", "study"]);
    expect(oddsOf(game).plum).toEqual([0, 0, 0, 0, 1, 0]);
    expect(oddsOf(game).rope).toEqual([0, 0, 0, 0, 0, 1]);
    expect(savedOdds(game)).toEqual(oddsOf(game));
  });

  it("lets an unanswered card be a spare, until the spares have been seen", () => {
    const spares = ["plum", "green", "pipe", "study"].map((card) => ({ type: "spare", card }));
    const start = [asks(0, PRH, null), { type: "clue", card: "hall", holder: null }];
    const game = (more) => table([7, 7], [...HAND, "lounge"], [...start, ...more]);
    expect(oddsOf(game([])).hall[2]).toBeGreaterThan(0);
    expect(oddsOf(game(spares)).hall).toEqual([0, 0, 0, 1]);
    expect(JSON.parse(writeCardboardFile(game(spares))).handSizes).toEqual([7, 7, 4]);
  });

  it("saves two hands of nine as a file of three", () => {
    const hand = [...HAND, "lounge", "white", "study"];
    const game = table([9, 9], hand, [
      asks(1, ["plum", "rope", "study"], 0, "study"),
      asks(0, PRH, 1),
    ]);
    const envelope = (odds) => CARDS.map((card) => odds[card].at(-1));
    expect(envelope(savedOdds(game))).toEqual(envelope(oddsOf(game)));
    expect(reopened(game, () => {}).game).toEqual(game);
  });
});

describe("a mistake", () => {
  it("is named with just the entries that it clashes with, and later entries still count", () => {
    const game = three(
      asks(0, ["plum", "dagger", "kitchen"], 2, "plum"),
      asks(0, ["green", "pipe", "study"], 1, "pipe"),
      asks(0, ["green", "rope", "hall"], 2, "green"),
      asks(2, PRH, 1),
      asks(0, ["white", "wrench", "lounge"], 1, "white"),
    );
    expect(clashesIn(game)).toEqual({ leftOut: [4], named: [{ entry: 4, against: [1, 3] }] });
    expect(gridFrom(cardboardEvidence(game, [4]), "odds").rows.white.cells[1].chance).toBe(1);
  });

  it("may be a pass of your own, against your hand", () => {
    const { named } = clashesIn(three(asks(2, ["plum", "dagger", "hall"], 1)));
    expect(named).toEqual([{ entry: 1, against: [0] }]);
  });

  it("may be a hand that leaves the envelope no suspect", () => {
    expect(clashesIn(table([6, 6, 6], PAWNS)).named).toEqual([{ entry: 0, against: [] }]);
  });
});

describe("advice", () => {
  it("asks about what is still in doubt", () => {
    const held = [
      { seat: 1, has: ["white", "green", "pipe", "revolver", "conservatory"] },
      { seat: 2, has: ["peacock", "wrench", "billiard", "library", "study"] },
      { seat: 1, lacks: ["plum", "rope"] },
      { seat: 2, lacks: ["plum", "rope"] },
    ];
    const game = three(...held.map((fact) => ({ type: "fact", fact })));
    const questions = whatToAsk(cardboardEvidence(game, []), 0, 3);
    const useful = questions.filter(({ bits }) => bits > 1e-6);
    expect(useful.map(({ room }) => room).sort()).toEqual(["dining", "hall", "lounge"]);
    // A card that the next player holds could be shown in the room's place.
    for (const { suspect, weapon } of useful) {
      expect([...held[0].has, ...held[1].has]).not.toContain(suspect);
      expect([...held[0].has, ...held[1].has]).not.toContain(weapon);
    }
  });

  it("shows a card that was seen before, and keeps a room back", () => {
    const game = three(
      asks(2, ["plum", "rope", "kitchen"], 0, "kitchen"),
      asks(2, ["plum", "dagger", "hall"], 0, "dagger"),
    );
    const grid = gridFrom(cardboardEvidence(game, []), "facts");
    expect(whatToShow(grid, 2, ["mustard", "kitchen"])).toEqual({
      card: "kitchen",
      because: "askerHasSeen",
    });
    expect(whatToShow(grid, 1, ["mustard", "dagger"])).toEqual({
      card: "dagger",
      because: "othersHaveSeen",
    });
    expect(whatToShow(grid, 1, ["mustard", "ballroom"])).toEqual({
      card: "mustard",
      because: "keepsRoom",
    });
  });
});

describe("a file", () => {
  const game = three(asks(0, PRH, 2, "rope"), asks(1, ["green", "pipe", "study"], 2));

  it("written by hand opens with the odds that `parlour deduce` gives", () => {
    const facts = [
      { seat: 1, has: ["Miss Scarlett", "Knife", "Кухня"] },
      { seat: 1, has: ["plum", "hall", "study", "lounge"] },
      { seat: 0, hasOneOf: ["green", "rope", "dining"] },
      { seat: 2, lacks: ["green"] },
      { seat: 2, has: ["pipe"] },
      { notSolution: ["white", "rope", "library"] },
    ];
    const bytes = bytesOf(JSON.stringify({ handSizes: [7, 7, 4], facts }));
    const { game: opened, hasLostTurns } = openCardboardFile(bytes);
    expect([opened.players.length, opened.you, hasLostTurns]).toEqual([2, 1, false]);
    expect(oddsOf(opened)).toEqual(countDeals(openNotes(bytes).notes).odds);
    expect(fromStored(toStored(opened))).toEqual(opened);
  });

  it("keeps its turns when a fact is added by hand, and loses one whose fact is gone", () => {
    const fact = { seat: 1, has: ["lounge"] };
    const opened = reopened(game, ({ facts }) => facts.splice(-1, 1, fact));
    expect(opened.game.entries).toEqual([game.entries[0], { type: "fact", fact }]);
  });

  it("gives its facts alone if its turns are damaged", () => {
    const opened = reopened(game, ({ notebook }) => (notebook.entries[0].answerer = 9));
    expect(opened.hasLostTurns).toBe(true);
    expect(oddsOf(opened.game)).toEqual(oddsOf(game));
  });

  it("is refused as `parlour deduce` refuses it", () => {
    expect(openCardboardFile(bytesOf('{"handSizes": [6, 6')).error.code).toBe("cut-short");
    expect(reopened(game, (json) => (json.facts[0].seat = 7)).error.code).toBe("unknown-seat");
  });

  it("cannot outgrow the reader", () => {
    const turns = (count) => three(...Array(count).fill(asks(0, PRH, 1)));
    expect([isTooLong(turns(999)), isTooLong(turns(1000))]).toEqual([false, true]);
  });
});

describe("what a browser keeps", () => {
  const file = readFileSync(new URL("../../../../fixtures/cardboard/1.json", import.meta.url));
  const { notebook } = JSON.parse(file.toString());

  it("is still read in its first version", () => {
    const game = fromStored(notebook);
    expect({ version: 1, ...game }).toEqual(notebook);
    expect(openCardboardFile(file).game).toEqual(game);
  });

  it.each([
    ["a later version", { version: 2 }],
    ["a player who is not there", { you: 5 }],
    ["a card that was not asked for", { entries: [asks(0, PRH, 1, "pipe")] }],
    ["a mark on no cell", { marks: { nowhere: "x" } }],
  ])("is not read with %s", (_, change) => {
    expect(fromStored({ ...notebook, ...change })).toBeUndefined();
  });
});
