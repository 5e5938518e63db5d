import {
  BRASS,
  CARD_VIEW,
  cardBack,
  edged,
  line,
  NIGHT,
  OXBLOOD,
  Picture,
  shape,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { QUESTION_MARK } from "./questionMark";

const BACK = cardBack(
  OXBLOOD,
  edged(BRASS, 2, shape(NIGHT, "M0-46 34 0 0 46-34 0z")),
  line(BRASS, 0.6, "M0-40 29.5 0 0 40-29.5 0z"),
  QUESTION_MARK,
);

export function CluedoCardBack(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={CARD_VIEW} {...props}>
      {BACK}
    </Picture>
  );
}
