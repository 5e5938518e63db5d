import { SUSPECTS, WEAPONS, type Card } from "@parlour/cluedo";
import type { PictureProps } from "@parlour/ui/art";
import type { ReactElement } from "react";
import { Portrait } from "./Portrait";
import { RoomVignette } from "./RoomVignette";
import { WeaponPicture } from "./WeaponPicture";

function isAmong<T extends Card>(cards: readonly T[], card: Card): card is T {
  return cards.some((each) => each === card);
}

/** The square picture of any card. It bears cropping to a circle. */
export function CardPicture({
  card,
  ...props
}: PictureProps & { readonly card: Card }): ReactElement {
  if (isAmong(SUSPECTS, card)) return <Portrait suspect={card} {...props} />;
  if (isAmong(WEAPONS, card)) return <WeaponPicture weapon={card} {...props} />;
  return <RoomVignette room={card} {...props} />;
}
