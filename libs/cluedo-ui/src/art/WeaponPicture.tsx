import type { Weapon } from "@parlour/cluedo";
import type { ReactElement } from "react";
import { BRASS, NIGHT, PINE, TEAK } from "@parlour/ui/art";
import { at, box, circle, disc, group, line, rays, shape } from "@parlour/ui/art";
import { Picture, type PictureProps } from "@parlour/ui/art";

import { WEAPON_DRAWINGS } from "./weapons";

type Props = PictureProps & { readonly weapon: Weapon };

const MEDALLION = group(
  box(TEAK, -50, 0, 100, 100),
  disc(NIGHT, 0, 50, 47),
  at([0, 50], shape(PINE, rays(18, 46))),
  line(BRASS, 1.2, circle(0, 50, 47)),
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
