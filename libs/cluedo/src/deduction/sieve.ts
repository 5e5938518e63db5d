import { itemAt } from "@parlour/engine";
import { indexOfSingle, sizeOf } from "./card-sets";
import type { LooseCards, Tally } from "./loose-cards";

/**
 * Counts by inclusion and exclusion over the subsets of the loose cards, at a cost that does not
 * depend on the facts. Hands whose sizes add up to all the cards are a deal if they leave none out.
 */
export function tallySieve(loose: LooseCards): Tally {
  const { cards, hands } = loose;
  const inside = handsInside(loose);
  const terms = blankTerms(loose);
  const holding = cards.map(() => new Float64Array(hands.length));
  const deals = countWith(inside, terms);
  if (deals === 0) return { deals, holding };

  const all = terms.low.length - 1;
  hands.forEach((list, owner) => {
    writeTerms(inside.toSpliced(owner, 1), terms);
    addSubsets(terms.low, cards.length);
    addSubsets(terms.rough, cards.length);
    for (const hand of list) {
      const waysForOthers = wholeAt(terms, all ^ hand);
      for (let left = hand; left !== 0; left &= left - 1) {
        const tally = itemAt(holding, indexOfSingle(left & -left));
        tally[owner] = (tally[owner] ?? 0) + waysForOthers;
      }
    }
  });
  return { deals, holding };
}

/** The number of deals alone, in a fraction of the time. */
export function countSieve(loose: LooseCards): number {
  return countWith(handsInside(loose), blankTerms(loose));
}

/**
 * A term for each set of cards left out. Terms pass 2^53, though no answer does, so every sum is
 * made twice: exactly modulo 2^32, and pairwise in floating point, where its error stays far below
 * 2^31. Together the two give the whole number.
 */
interface Terms {
  readonly low: Int32Array;
  readonly rough: Float64Array;
}

const WORD = 2 ** 32;

function blankTerms({ cards }: LooseCards): Terms {
  return { low: new Int32Array(1 << cards.length), rough: new Float64Array(1 << cards.length) };
}

function wholeAt({ low, rough }: Terms, at: number): number {
  const lowBits = low[at] ?? 0;
  return lowBits + WORD * Math.round(((rough[at] ?? 0) - lowBits) / WORD);
}

/** For each owner and set of cards, how many of its hands lie inside the set. */
function handsInside({ cards, hands }: LooseCards): Int32Array[] {
  return hands.map((list) => {
    const counts = new Int32Array(1 << cards.length);
    for (const hand of list) counts[hand] = 1;
    addSubsets(counts, sizeOf(itemAt(list, 0)));
    return counts;
  });
}

function writeTerms(inside: readonly Int32Array[], { low, rough }: Terms): void {
  const all = low.length - 1;
  for (let leftOut = 0; leftOut <= all; leftOut++) {
    let lowTerm = 1 - 2 * (sizeOf(leftOut) & 1);
    let roughTerm = lowTerm;
    for (let owner = 0; owner < inside.length && roughTerm !== 0; owner++) {
      const count = inside[owner]?.[all ^ leftOut] ?? 0;
      lowTerm = Math.imul(lowTerm, count);
      roughTerm *= count;
    }
    low[leftOut] = lowTerm;
    rough[leftOut] = roughTerm;
  }
}

function countWith(inside: readonly Int32Array[], terms: Terms): number {
  writeTerms(inside, terms);
  const { low, rough } = terms;
  for (let half = low.length >> 1; half > 0; half >>= 1) {
    for (let at = 0; at < half; at++) {
      low[at] = (low[at] ?? 0) + (low[at + half] ?? 0);
      rough[at] = (rough[at] ?? 0) + (rough[at + half] ?? 0);
    }
  }
  return wholeAt(terms, 0);
}

/**
 * Replaces each set's value with the sum over its subsets, taking two cards a pass. No set of more
 * than `largest` cards may start with a value, which lets most blocks be skipped for small hands.
 */
function addSubsets(values: Int32Array | Float64Array, largest: number): void {
  const { length } = values;
  let bit = 1;
  for (; bit * 4 <= length; bit *= 4) {
    for (let block = 0; block < length; block += 4 * bit) {
      if (sizeOf(block) > largest) continue;
      for (let at = block; at < block + bit; at++) {
        const neither = values[at] ?? 0;
        const first = (values[at + bit] ?? 0) + neither;
        const second = values[at + 2 * bit] ?? 0;
        values[at + bit] = first;
        values[at + 2 * bit] = second + neither;
        values[at + 3 * bit] = (values[at + 3 * bit] ?? 0) + second + first;
      }
    }
  }
  if (bit === length) return;
  for (let at = 0; at < bit; at++) values[at + bit] = (values[at + bit] ?? 0) + (values[at] ?? 0);
}
