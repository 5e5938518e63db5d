import type { ReactElement } from "react";
import { BRASS, PINE } from "../palette";
import { at, box, disc, group } from "../pen";
import { WEAPONS, type Weapon } from "@parlour/cluedo";
import { Picture, type PictureProps } from "../Picture";

export function WeaponPicture({
  weapon,
  ...props
}: PictureProps & { readonly weapon: Weapon }): ReactElement {
  return (
    <Picture {...props}>
      {group(
        disc(PINE, 0, 50, 50),
        at([0, 50, 30 * WEAPONS.indexOf(weapon)], box(BRASS, -5, -36, 10, 72)),
      )}
    </Picture>
  );
}
