import { itemAt, sum } from "@parlour/engine";
import { indexOfSingle, sizeOf } from "./card-sets";
import type { LooseCards, Tally } from "./loose-cards";

/**
 * Counts by inclusion and exclusion over the subsets of the loose cards, at a cost that does not
 * depend on the facts. Hands whose sizes add up to all the cards are a deal if they leave none out.
 */
export function tallySieve(loose: LooseCards): Tally {
  const { cards, hands } = loose;
  const sieve = sieveOf(loose);
  const holding = cards.map(() => new Float64Array(hands.length));
  let deals = 0;
  hands.forEach((list, owner) => {
    const ways = sieve(owner);
    deals = sum(ways);
    list.forEach((hand, index) => {
      for (let left = hand; left !== 0; left &= left - 1) {
        const tally = itemAt(holding, indexOfSingle(left & -left));
        tally[owner] = (tally[owner] ?? 0) + (ways[index] ?? 0);
      }
    });
  });
  return { deals, holding };
}

/** The number of deals alone, in a fraction of the time. */
export function countSieve(loose: LooseCards): number {
  return sum(sieveOf(loose)(0));
}

const WORD = 2 ** 32;

/** Gives, for each hand of an owner, the number of ways to deal the other cards to the others. */
function sieveOf({ cards, hands }: LooseCards): (owner: number) => number[] {
  const subsets = 1 << cards.length;
  const all = subsets - 1;
  const handsInside = hands.map((list) => {
    const counts = new Int32Array(subsets);
    for (const hand of list) counts[hand] = 1;
    addSubsets(counts);
    return counts;
  });
  // The terms pass 2^53, though no answer does. So each sum is made twice: exactly modulo 2^32,
  // and in floating point, whose error stays below 2^26. Together they give the whole number.
  const low = new Int32Array(subsets);
  const rough = new Float64Array(subsets);

  return (owner) => {
    const others = handsInside.filter((_, other) => other !== owner);
    for (let leftOut = 0; leftOut < subsets; leftOut++) {
      let lowTerm = sizeOf(leftOut) & 1 ? -1 : 1;
      let roughTerm = lowTerm;
      for (let other = 0; other < others.length && roughTerm !== 0; other++) {
        const count = others[other]?.[all ^ leftOut] ?? 0;
        lowTerm = Math.imul(lowTerm, count);
        roughTerm *= count;
      }
      low[leftOut] = lowTerm;
      rough[leftOut] = roughTerm;
    }
    addSubsets(low);
    addSubsets(rough);
    return Array.from(itemAt(hands, owner), (hand) => {
      const lowBits = low[all ^ hand] ?? 0;
      return lowBits + WORD * Math.round(((rough[all ^ hand] ?? 0) - lowBits) / WORD);
    });
  };
}

/** Replaces each set's value with the sum over its subsets, taking two cards a pass. */
function addSubsets(values: Int32Array | Float64Array): void {
  const { length } = values;
  let bit = 1;
  for (; bit * 4 <= length; bit *= 4) {
    for (let block = 0; block < length; block += 4 * bit) {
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
