import type { Seat } from "@parlour/engine";
import type { Tops } from "./tops";

/**
 * A play as one integer, so that the greater is the better. From the top: its gain (11 bits), its
 * rank among equals (1), its row (3), the card's place in the hand (2) and the row's new tops (15).
 */
export type PackedPlay = number;

export const NO_PLAY: PackedPlay = -1 << 31;

export function packPlay(
  gain: number,
  rank: number,
  row: Seat,
  place: number,
  tops: Tops,
): PackedPlay {
  return (gain << 21) | (rank << 20) | (row << 17) | (place << 15) | tops;
}

export function rowIn(play: PackedPlay): Seat {
  return (play >> 17) & 7;
}

export function placeIn(play: PackedPlay): number {
  return (play >> 15) & 3;
}

export function topsIn(play: PackedPlay): Tops {
  return play & 0x7fff;
}
