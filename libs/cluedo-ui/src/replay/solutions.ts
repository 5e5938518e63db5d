import { CARDS_OF, type CluedoReview } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import type { Reading } from "@parlour/ui/plot";

export const ALL_SOLUTIONS =
  CARDS_OF.suspect.length * CARDS_OF.weapon.length * CARDS_OF.room.length;

/** Each halving is worth the same to a player, so it takes the same height. */
export function heightOf(solutions: number): number {
  return Math.log(solutions) / Math.log(ALL_SOLUTIONS);
}

/** A seat's count after each turn, with its last drop at the very event that made it certain. */
export function solutionsLine({ turns, seats }: CluedoReview, seat: Seat): Reading[] {
  const { certain } = itemAt(seats, seat);
  return [
    { at: 0, value: ALL_SOLUTIONS },
    ...turns.map(({ at, solutions }) => ({ at, value: itemAt(solutions, seat) })),
    ...(certain ? [{ at: certain.event + 1, value: 1 }] : []),
  ].sort((left, right) => left.at - right.at);
}

/** The turn that the last event belongs to; 0 for the deal. */
export function turnAt({ turns }: CluedoReview, at: number): number {
  const turn = turns.findIndex((each) => each.at >= at);
  return turn < 0 ? turns.length - 1 : turn;
}
