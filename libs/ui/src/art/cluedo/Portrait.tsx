import type { ReactElement } from "react";
import { INK, SUSPECT_COLOURS } from "../palette";
import { box, disc, group } from "../pen";
import { type Suspect } from "@parlour/cluedo";
import { Picture, type PictureProps } from "../Picture";

export function Portrait({
  suspect,
  ...props
}: PictureProps & { readonly suspect: Suspect }): ReactElement {
  return (
    <Picture {...props}>
      {group(
        box(SUSPECT_COLOURS[suspect], -50, 0, 100, 100),
        disc(INK, 0, 44, 20, 25),
        disc(INK, 0, 100, 38, 28),
      )}
    </Picture>
  );
}
