// The file that `parlour deduce` reads. It ignores the key `notebook`, which keeps names and turns.
import { itemAt, range, type RefusedFile, type Seat } from "@parlour/engine";
import { z } from "zod";
import { SUSPECTS, type Card } from "../cards";
import { factsOf, type Fact, type Notes } from "../deduction/facts";
import { MAX_FACTS, openNotes, type NotesFileCode } from "../deduction/read-notes";
import { toldBy } from "./findings";
import { handSizesIn, usualHandSizes, USUAL_SPARES } from "./game";
import type { CardboardGame, Entry, Seating } from "./game";
import { fromStored, toStored } from "./stored";

/** A file needs three hands, so where two players share all the cards, one of yours lies apart. */
function splitHand(seating: Seating): Seat | null {
  return handSizesIn(seating).length === 2 ? seating.you : null;
}

function seatingNotes(seating: Seating): Notes {
  const { you, hand, faceUp } = seating;
  const handSizes = handSizesIn(seating);
  const split = splitHand(seating);
  if (split !== null) {
    return {
      handSizes: [...handSizes.with(split, itemAt(handSizes, split) - 1), 1],
      facts: [
        { seat: split, has: hand.slice(0, -1) },
        { seat: 2, has: hand.slice(-1) },
      ],
    };
  }
  const facts: Fact[] = you === null ? [] : [{ seat: you, has: hand }];
  if (faceUp.length > 0) facts.push({ seat: handSizes.length - 1, has: faceUp });
  return { handSizes, facts };
}

function entryFacts(seating: Seating, entry: Entry): Fact[] {
  if (entry.type === "fact") return [entry.fact];
  const hands = handSizesIn(seating).length;
  return toldBy(seating, entry)
    .flatMap((told) => factsOf({ ...told, event: 0 }, hands))
    .filter((fact) => !("seat" in fact) || fact.seat !== splitHand(seating));
}

function cardboardNotes(game: CardboardGame): Notes {
  const { handSizes, facts } = seatingNotes(game);
  return { handSizes, facts: [...facts, ...game.entries.flatMap((one) => entryFacts(game, one))] };
}

/** Whether `parlour deduce` would refuse so many facts. */
export function isTooLong(game: CardboardGame): boolean {
  return Math.max(game.entries.length, cardboardNotes(game).facts.length) > MAX_FACTS;
}

/** One fact to a line, so that it can be read and added to by hand. */
export function writeCardboardFile(game: CardboardGame): string {
  const { handSizes, facts } = cardboardNotes(game);
  return [
    "{",
    `  "handSizes": ${JSON.stringify(handSizes)},`,
    '  "facts": [',
    facts.map((fact) => `    ${JSON.stringify(fact)}`).join(",\n"),
    "  ],",
    `  "notebook": ${JSON.stringify(toStored(game))}`,
    "}\n",
  ].join("\n");
}

const asEntry = (fact: Fact): Entry => ({ type: "fact", fact });

/** A saved game as its file's facts have it now, which somebody may have edited. */
function reconciled(game: CardboardGame, notes: Notes): CardboardGame | undefined {
  const keyOf = (fact: Fact): string =>
    JSON.stringify(fact, (_, value: unknown) =>
      Array.isArray(value) ? value.toSorted().join() : value,
    );
  let left = notes.facts.map((fact) => ({ fact, key: keyOf(fact) }));
  const takeAll = (facts: readonly Fact[]): boolean => {
    let rest = left;
    for (const key of facts.map(keyOf)) {
      const at = rest.findIndex((other) => other.key === key);
      if (at < 0) return false;
      rest = rest.toSpliced(at, 1);
    }
    left = rest;
    return true;
  };
  const start = seatingNotes(game);
  if (start.handSizes.join() !== notes.handSizes.join() || !takeAll(start.facts)) return undefined;
  const kept = game.entries.filter((entry) => takeAll(entryFacts(game, entry)));
  // A fact about a hand that was split is about no hand of the game's.
  if (left.length > 0 && splitHand(game) !== null) return undefined;
  const now = { ...game, entries: [...kept, ...left.map(({ fact }) => asEntry(fact))] };
  return isTooLong(now) ? undefined : now;
}

/** Bare notes as a game. You are the first seat whose whole hand they list. */
function gameOf({ handSizes, facts }: Notes): CardboardGame {
  const isForTwo = handSizes.join() === [...usualHandSizes(2, 0), USUAL_SPARES].join();
  const players = handSizes
    .slice(0, isForTwo ? 2 : undefined)
    .map((handSize, seat) => ({ name: "", suspect: itemAt(SUSPECTS, seat), handSize }));
  const heldBy = (seat: Seat): Card[] => [
    ...new Set(facts.flatMap((fact) => ("has" in fact && fact.seat === seat ? fact.has : []))),
  ];
  const you = range(players.length).find((seat) => heldBy(seat).length === handSizes[seat]) ?? null;
  const entries = facts.filter((fact) => !("has" in fact && fact.seat === you)).map(asEntry);
  return { players, you, hand: you === null ? [] : heldBy(you), faceUp: [], entries, marks: {} };
}

export interface OpenedCardboard {
  readonly game: CardboardGame;
  /** The file had names and turns, but they were damaged or no longer matched its facts. */
  readonly hasLostTurns: boolean;
}

/** Opens whatever `parlour deduce` opens, and always with the same facts. */
export function openCardboardFile(bytes: Uint8Array): OpenedCardboard | RefusedFile<NotesFileCode> {
  const opened = openNotes(bytes);
  if ("error" in opened) return opened;
  const { notebook } = z.object({ notebook: z.unknown().optional() }).parse(opened.json);
  const saved = fromStored(notebook);
  const game = saved && reconciled(saved, opened.notes);
  return { game: game ?? gameOf(opened.notes), hasLostTurns: !game && notebook !== undefined };
}
