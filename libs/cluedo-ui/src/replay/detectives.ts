import type { Suspect } from "@parlour/cluedo";
import { SUSPECT_COLOURS } from "../art/colours";

/** A seat, as the review draws it. */
export interface Detective {
  readonly name: string;
  readonly suspect: Suspect;
  readonly colour: string;
}

/** Its pawn's colour, lightened until a thin line of it reads on a dark panel. */
export function lineColour(suspect: Suspect): string {
  return `color-mix(in oklab, ${SUSPECT_COLOURS[suspect]} 78%, white)`;
}
