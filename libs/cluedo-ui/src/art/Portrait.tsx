import { SUSPECT_COLOURS } from "./colours";
import type { Suspect } from "@parlour/cluedo";
import type { ReactElement } from "react";
import { INK } from "@parlour/ui/art";
import { at, box, rays, shape, type Drawing } from "@parlour/ui/art";
import { Picture, type PictureProps } from "@parlour/ui/art";

import { GREEN } from "./suspects/green";
import { MUSTARD } from "./suspects/mustard";
import { PEACOCK } from "./suspects/peacock";
import { PLUM } from "./suspects/plum";
import { SCARLETT } from "./suspects/scarlett";
import { WHITE } from "./suspects/white";

const SUNBURST = at([0, 50], shape(INK, rays(18, 75), 0.1));

export const BUSTS: Readonly<Record<Suspect, Drawing>> = {
  scarlett: SCARLETT,
  mustard: MUSTARD,
  white: WHITE,
  green: GREEN,
  peacock: PEACOCK,
  plum: PLUM,
};

export function Portrait({
  suspect,
  ...props
}: PictureProps & { readonly suspect: Suspect }): ReactElement {
  return (
    <Picture {...props}>
      {box(SUSPECT_COLOURS[suspect], -50, 0, 100, 100)}
      {SUNBURST}
      {BUSTS[suspect]}
    </Picture>
  );
}
