import type { Weapon } from "@parlour/cluedo";
import type { ReactElement } from "react";
import { BRASS, NIGHT, WALNUT } from "../palette";
import { at, circle, disc, group, line } from "../pen";
import { Picture, type PictureProps } from "../Picture";
import { backdrop } from "./backdrop";
import { WEAPON_DRAWINGS } from "./weapons";

type Props = PictureProps & { readonly weapon: Weapon };

const MEDALLION = group(
  backdrop(WALNUT),
  disc(NIGHT, 0, 50, 37),
  line(BRASS, 0.7, circle(0, 50, 39.5)),
);
const COUNTER = group(disc(NIGHT, 0, 50, 50), line(BRASS, 4, circle(0, 50, 46)));

export function WeaponPicture({ weapon, ...props }: Props): ReactElement {
  return (
    <Picture {...props}>
      {MEDALLION}
      {at([0, 50], WEAPON_DRAWINGS[weapon])}
    </Picture>
  );
}

/** A weapon as a round counter, to lie on the board. */
export function WeaponToken({ weapon, ...props }: Props): ReactElement {
  return (
    <Picture {...props}>
      {COUNTER}
      {at([0, 50, 0, 0.92], WEAPON_DRAWINGS[weapon])}
    </Picture>
  );
}
