import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card } from "../cards";

/** Cards as bits, in the order of `CARDS`: the searches take millions of steps over these. */
export type CardSet = number;

export const ALL_CARDS: CardSet = (1 << CARDS.length) - 1;

export function setOf(cards: readonly (Card | null)[]): CardSet {
  let set = 0;
  for (const card of cards) if (card !== null) set |= 1 << CARDS.indexOf(card);
  return set;
}

export const SUSPECT_SET = setOf(SUSPECTS);
export const WEAPON_SET = setOf(WEAPONS);
export const ROOM_SET = setOf(ROOMS);
export const KIND_SETS: readonly CardSet[] = [SUSPECT_SET, WEAPON_SET, ROOM_SET];

export function cardsIn(set: CardSet): Card[] {
  return CARDS.filter((_, index) => (set >> index) & 1);
}

/** Each card of a set, as a set of one. */
export function singlesIn(set: CardSet): CardSet[] {
  const singles: CardSet[] = [];
  for (let left = set; left !== 0; left &= left - 1) singles.push(left & -left);
  return singles;
}

/** Where in `CARDS` the card of a set of one stands. */
export function indexOfSingle(single: CardSet): number {
  return 31 - Math.clz32(single);
}

export function sizeOf(set: CardSet): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
