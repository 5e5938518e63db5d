import type { Suspect } from "@parlour/cluedo";
import type { ReactElement } from "react";
import { SUSPECT_COLOURS } from "../palette";
import type { Mark } from "../pen";
import { Picture, type PictureProps } from "../Picture";
import { backdrop } from "./backdrop";
import { GREEN } from "./suspects/green";
import { MUSTARD } from "./suspects/mustard";
import { PEACOCK } from "./suspects/peacock";
import { PLUM } from "./suspects/plum";
import { SCARLETT } from "./suspects/scarlett";
import { WHITE } from "./suspects/white";

const BUSTS: Readonly<Record<Suspect, Mark>> = {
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
      {backdrop(SUSPECT_COLOURS[suspect])}
      {BUSTS[suspect]}
    </Picture>
  );
}
