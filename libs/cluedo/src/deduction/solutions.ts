import { ROOM_SET, singlesIn, SUSPECT_SET, WEAPON_SET, type CardSet } from "./card-sets";
import { isPossible } from "./count";
import { copyOf, envelopeOf, propagate, type Holding } from "./holdings";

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
