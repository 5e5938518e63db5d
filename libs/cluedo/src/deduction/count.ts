import { itemAt } from "@parlour/engine";
import { ROOM_SET, singlesIn, SUSPECT_SET, WEAPON_SET, type CardSet } from "./card-sets";
import type { Notes } from "./facts";
import { byCard, type Odds } from "./grid";
import { copyOf, envelopeOf, holdingsOf, propagate, type Holding } from "./holdings";
import { latticeOf, tallyLattice } from "./lattice";
import { looseCards } from "./loose-cards";
import { searchDeal } from "./search";
import { countSieve, tallySieve } from "./sieve";

/** There are no odds when no deal fits. */
export interface DealCount {
  readonly deals: number;
  readonly odds?: Odds;
}

/** How many deals fit the notes, and each card's chances if all of them are equally likely. */
export function countDeals(notes: Notes): DealCount {
  const loose = looseCards(holdingsOf(notes));
  if (!loose) return { deals: 0 };
  // Past this size a lattice would take longer than the sieve.
  const lattice = latticeOf(loose, 1000 + 2 ** loose.cards.length / 4);
  const { deals, holding } = lattice ? tallyLattice(lattice) : tallySieve(loose);
  if (deals === 0) return { deals };

  const odds = byCard((_, index) => {
    const tally = holding[loose.cards.indexOf(1 << index)];
    return loose.placed.map((has, owner) =>
      tally ? itemAt(tally, owner) / deals : (has >> index) & 1,
    );
  });
  return { deals, odds };
}

const SEARCH_STEPS = 3000;

/** Whether any deal fits. Far quicker than counting them, and never much slower. */
export function isPossible(holdings: readonly Holding[]): boolean {
  const found = searchDeal(holdings, SEARCH_STEPS);
  if (found !== "gave-up") return found !== "none";
  const loose = looseCards(holdings);
  return loose !== null && countSieve(loose) > 0;
}

/** Of notes that no deal fits, the index of the first fact that contradicts those before it. */
export function firstContradiction({ handSizes, facts }: Notes): number {
  let fitting = 0;
  let failing = facts.length;
  while (failing - fitting > 1) {
    const middle = (fitting + failing) >> 1;
    if (isPossible(holdingsOf({ handSizes, facts: facts.slice(0, middle) }))) fitting = middle;
    else failing = middle;
  }
  return fitting;
}

/** Each envelope that some deal which fits has. They are found one by one, as they are asked for. */
export function* solutionsOf(given: readonly Holding[]): Generator<CardSet, void> {
  const holdings = copyOf(given);
  if (!propagate(holdings)) return;
  const { may } = envelopeOf(holdings);
  for (const suspect of singlesIn(may & SUSPECT_SET)) {
    for (const weapon of singlesIn(may & WEAPON_SET)) {
      for (const room of singlesIn(may & ROOM_SET)) {
        const supposed = copyOf(holdings);
        envelopeOf(supposed).has |= suspect | weapon | room;
        if (isPossible(supposed)) yield suspect | weapon | room;
      }
    }
  }
}

/** The envelope, if only one is possible. */
export function soleSolution(holdings: readonly Holding[]): CardSet | null {
  const [first, second] = solutionsOf(holdings);
  return first !== undefined && second === undefined ? first : null;
}
