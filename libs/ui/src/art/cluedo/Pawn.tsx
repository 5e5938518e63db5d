import type { ReactElement } from "react";
import { INK, SUSPECT_COLOURS } from "../palette";
import { edged, disc, shape } from "../pen";
import { type Suspect } from "@parlour/cluedo";
import { Picture, type PictureProps } from "../Picture";

export function Pawn({
  suspect,
  ...props
}: PictureProps & { readonly suspect: Suspect }): ReactElement {
  return (
    <Picture {...props}>
      {edged(
        INK,
        4,
        shape(SUSPECT_COLOURS[suspect], "M0 20 30 92H-30z"),
        disc(SUSPECT_COLOURS[suspect], 0, 26, 18),
      )}
    </Picture>
  );
}
