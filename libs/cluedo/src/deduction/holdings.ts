import { itemAt } from "@parlour/engine";
import { KINDS } from "../cards";
import { ALL_CARDS, KIND_SETS, setOf, sizeOf, type CardSet } from "./card-sets";
import type { Fact, Notes } from "./facts";

/** What is known of one owner's cards. */
export interface Holding {
  readonly size: number;
  has: CardSet;
  /** The cards not ruled out, `has` included. */
  may: CardSet;
  /** It holds at least one card of each of these sets. */
  oneOf: readonly CardSet[];
}

/** Each owner's cards: the seats', then the envelope's. */
export type Deal = readonly CardSet[];

/** One for each seat, then the envelope's, with nothing deduced yet. */
export function holdingsOf({ handSizes, facts }: Notes): Holding[] {
  const holdings: Holding[] = handSizes.map((size) => ({
    size,
    has: 0,
    may: ALL_CARDS,
    oneOf: [],
  }));
  holdings.push({ size: KINDS.length, has: 0, may: ALL_CARDS, oneOf: KIND_SETS });
  for (const fact of facts) addFact(holdings, fact);
  return holdings;
}

export function addFact(holdings: readonly Holding[], fact: Fact): void {
  const holding = "seat" in fact ? itemAt(holdings, fact.seat) : envelopeOf(holdings);
  if ("has" in fact) holding.has |= setOf(fact.has);
  else if ("lacks" in fact) holding.may &= ~setOf(fact.lacks);
  else {
    // For the envelope, to be other than these three is to include some other card.
    const set = "hasOneOf" in fact ? setOf(fact.hasOneOf) : ALL_CARDS & ~setOf(fact.notSolution);
    holding.oneOf = [...holding.oneOf, set];
  }
}

export function envelopeOf<Item>(byOwner: readonly Item[]): Item {
  return itemAt(byOwner, byOwner.length - 1);
}

export function copyOf(holdings: readonly Holding[]): Holding[] {
  return holdings.map(({ size, has, may, oneOf }) => ({ size, has, may, oneOf }));
}

/**
 * Applies a detective's four rules in place until nothing changes: a card has one owner, a hand
 * has exactly its size, the envelope has one card of each kind, and a refuter holds one of the
 * cards asked. False if they run into a contradiction; true does not prove that there is none.
 */
export function propagate(holdings: readonly Holding[]): boolean {
  const envelope = envelopeOf(holdings);
  for (let changed = true; changed;) {
    changed = false;
    let held = 0;
    let possible = 0;
    let contested = 0;
    for (const { has, may } of holdings) {
      if (held & has) return false;
      held |= has;
      contested |= possible & may;
      possible |= may;
    }
    if (possible !== ALL_CARDS) return false;

    for (const holding of holdings) {
      let may = holding.may & ~(held & ~holding.has);
      let has = holding.has | (may & ~contested);
      for (const set of holding.oneOf) {
        const left = set & may;
        if (left === 0) return false;
        if ((left & (left - 1)) === 0) has |= left;
      }
      if (holding === envelope) {
        for (const kind of KIND_SETS) if (has & kind) may &= has | ~kind;
      }
      if (has & ~may || sizeOf(has) > holding.size || sizeOf(may) < holding.size) return false;
      if (sizeOf(has) === holding.size) may = has;
      else if (sizeOf(may) === holding.size) has = may;

      changed ||= has !== holding.has || may !== holding.may;
      holding.has = has;
      holding.may = may;
    }
  }
  return true;
}
