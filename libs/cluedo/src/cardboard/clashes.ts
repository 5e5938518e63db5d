import { itemAt, range } from "@parlour/engine";
import { isPossible } from "../deduction/count";
import { knowledgeOf } from "../deduction/evidence";
import { needed } from "../deduction/explain";
import { holdingsOf } from "../deduction/holdings";
import { findingsByEntry } from "./findings";
import { handSizesIn, type CardboardGame } from "./game";

/** Entries that cannot all be true, by their numbers. The seating is number 0. */
export interface Clash {
  /** The latest of them. */
  readonly entry: number;
  /** Without any one of these the rest would fit. Empty if the entry breaks the rules by itself. */
  readonly against: readonly number[];
}

export interface Clashes {
  /** Each entry that contradicts those kept before it. Some deal fits all the others. */
  readonly leftOut: readonly number[];
  /** Why the first few were left out. */
  readonly named: readonly Clash[];
}

/** One mistake may clash with many later entries, and naming a clash takes many searches. */
const MOST_NAMED = 3;

export function clashesIn(game: CardboardGame): Clashes {
  const handSizes = handSizesIn(game);
  const byEntry = findingsByEntry(game);
  const clash = (entries: readonly number[]): boolean => {
    const findings = entries.flatMap((entry) => itemAt(byEntry, entry));
    return !isPossible(holdingsOf(knowledgeOf({ handSizes, findings })));
  };
  const all = range(byEntry.length);
  const kept: number[] = [];
  const leftOut: number[] = [];
  const named: Clash[] = [];
  for (const entry of clash(all) ? all : []) {
    const fits = !clash([...kept, entry]);
    (fits ? kept : leftOut).push(entry);
    if (!fits && named.length < MOST_NAMED) {
      named.push({ entry, against: needed([entry], kept, clash) });
    }
  }
  return { leftOut, named };
}
