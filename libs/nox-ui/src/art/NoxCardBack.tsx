import {
  at,
  BRASS,
  CARD_VIEW,
  cardBack,
  circle,
  disc,
  edged,
  line,
  MIDNIGHT,
  NIGHT,
  Picture,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { BONES } from "./bones";

const BACK = cardBack(
  MIDNIGHT,
  edged(BRASS, 2, disc(NIGHT, 0, 0, 30)),
  line(BRASS, 0.6, circle(0, 0, 26.5)),
  at([0, -31, 0, 0.65], BONES),
);

export function NoxCardBack(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={CARD_VIEW} {...props}>
      {BACK}
    </Picture>
  );
}
