import type { Suspect } from "@parlour/cluedo";
import {
  edged,
  INK,
  IVORY,
  line,
  lit,
  Picture,
  PINE,
  STEEL,
  whole,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { SUSPECT_COLOURS } from "./colours";

const BODY = "M0 21C23 21 25 44 13 51l8 3-1 5H15C16 69 25 75 34 79v9Q18 94 0 94z";

/** The right half of what each wears on the head, and its colour. */
const HEADWEAR: Readonly<Record<Suspect, readonly [half: string, colour: string]>> = {
  scarlett: ["M0 14C20 14 24 30 25 42l4 9H16q4-10 0-21H0z", "#4a1218"],
  mustard: ["M0 6h3v4c12 2 17 10 17 18l11 9Q14 32 0 32z", "#f7dd94"],
  white: ["M0 6q8 0 9 7 10-2 11 7 9 3 5 11-3 5-9 2Q8 28 0 28z", STEEL],
  green: ["M0 10q15 0 16 14l19 4q-4 7-35 6z", PINE],
  peacock: ["M0 6q7 5 6 11Q15 7 27 9 27 24 15 32L0 29z", "#2cb5ab"],
  plum: ["M0 7 33 17 16 23v8H0z", "#44214f"],
};

/** A playing piece. Its pale rim and dark edge set it off from any floor. */
export function Pawn({
  suspect,
  ...props
}: PictureProps & { readonly suspect: Suspect }): ReactElement {
  const [hat, hatColour] = HEADWEAR[suspect];
  const silhouette = [whole(INK, BODY), whole(INK, hat)];
  return (
    <Picture {...props}>
      {edged(IVORY, 10, ...silhouette)}
      {edged(INK, 6, ...silhouette)}
      {lit(SUSPECT_COLOURS[suspect], BODY, 0.2)}
      {line(INK, 2, "M-15 59H15M-33 80Q0 88 33 80", 0.45)}
      {line("#fff", 3, "M-12 64q-3 8-10 12", 0.6)}
      {lit(hatColour, hat)}
    </Picture>
  );
}
