import { pickBest } from "@parlour/engine";
import { ALL_CARDS, singlesIn, sizeOf, type CardSet } from "./card-sets";
import { copyOf, propagate, type Deal, type Holding } from "./holdings";

/** What is left to count once the plain deductions are made. */
export interface LooseCards {
  /** The cards that each owner is known to hold. */
  readonly placed: Deal;
  /** The other cards. In `hands`, bit `i` stands for `cards[i]`. */
  readonly cards: readonly CardSet[];
  /** For each owner, every way to complete its hand that its own facts allow, rising. */
  readonly hands: readonly Int32Array[];
}

/** How many deals there are, and `holding[i][owner]`: in how many an owner has loose card `i`. */
export interface Tally {
  readonly deals: number;
  readonly holding: readonly Float64Array[];
}

/** `null` if the plain deductions already show that no deal fits. */
export function looseCards(given: readonly Holding[]): LooseCards | null {
  const holdings = copyOf(given);
  if (!propagate(holdings)) return null;
  const placed = holdings.map(({ has }) => has);
  const loose = placed.reduce((left, has) => left & ~has, ALL_CARDS);
  const cards = dealingOrder(loose, holdings.flatMap(unmet));
  const renumber = (set: CardSet): number =>
    cards.reduce((bits, card, index) => (set & card ? bits | (1 << index) : bits), 0);

  const hands = holdings.map((holding) =>
    handsWithin(renumber(holding.may), holding.size - sizeOf(holding.has), [
      ...new Set(unmet(holding).map(renumber)),
    ]),
  );
  return hands.some((list) => list.length === 0) ? null : { placed, cards, hands };
}

function unmet({ has, may, oneOf }: Holding): CardSet[] {
  return oneOf.filter((set) => !(set & has)).map((set) => set & may);
}

/** Each "one of" that is partly dealt can double the lattice's width, so few are kept open. */
function dealingOrder(loose: CardSet, sets: readonly CardSet[]): CardSet[] {
  const order: CardSet[] = [];
  for (let left = loose; left !== 0;) {
    const rest = left;
    const openAfter = (card: CardSet): number => {
      let open = 0;
      for (const set of sets) {
        const undealt = set & rest & ~card;
        if (undealt !== 0 && undealt !== set) open += 8 + sizeOf(undealt);
      }
      return open;
    };
    const next = pickBest(
      singlesIn(left),
      (card) => -openAfter(card),
      () => 0,
    );
    order.push(next);
    left &= ~next;
  }
  // The lattice deals from the highest bit down.
  return order.reverse();
}

function handsWithin(may: number, size: number, oneOf: number[]): Int32Array {
  const hands: number[] = [];
  const extend = (hand: number, choices: number, missing: number, sets: number[]): void => {
    if (missing === 0) {
      if (sets.every((set) => set & hand)) hands.push(hand);
      return;
    }
    const pending = sets.filter((set) => !(set & hand));
    for (let left = choices; left !== 0; left &= left - 1) {
      const highest = left & -left;
      const below = choices & (highest - 1);
      if (sizeOf(below) >= missing - 1) extend(hand | highest, below, missing - 1, pending);
    }
  };
  extend(0, may, size, oneOf);
  return Int32Array.from(hands);
}
