import {
  at,
  box,
  BRASS,
  BRONZE,
  CRIMSON,
  dashes,
  disc,
  edged,
  group,
  INK,
  IVORY,
  line,
  lit,
  OXBLOOD,
  PARCHMENT,
  Picture,
  radial,
  shape,
  TEAK,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { QUESTION_MARK } from "./questionMark";

const POCKET = group(
  shape(PARCHMENT, "M-47 33 0 66 47 33V92q0 2-2 2H-45q-2 0-2-2z"),
  shape("#e9dbb8", "M-46 94-8 60.5 0 66 8 60.5 46 94z"),
  line(BRONZE, 0.6, "M-46 93-9 62M46 93 9 62"),
  dashes(OXBLOOD, 1.2, "4 2.5", "M-38 90.5H39"),
);

const SEAL = group(
  radial(9, disc(OXBLOOD, 0, -8, 4.2)),
  disc(CRIMSON, 0, 0, 8.5),
  at([0, 0, 0, 0.3], QUESTION_MARK),
);

const SEALED = group(
  box(PARCHMENT, -47, 32, 94, 40, 2),
  POCKET,
  shape(INK, "M-47 34 0 73 47 34z", 0.2),
  lit(IVORY, "M0 32H45q3 1 1 3L0 70z", 0.05),
  line(BRASS, 0.8, "M-37 36H37L0 64z"),
  at([0, 66], SEAL),
);

const OPENED = group(
  shape(PARCHMENT, "M-47 33 0 2 47 33V70H-47z"),
  shape(TEAK, "M-42 34 0 7 42 34V70H-42z"),
  ...[-20, 20, 0].map((lean) =>
    at(
      [0, 88, lean],
      edged(BRONZE, 0.7, box(IVORY, -15, -72, 30, 57, 2.5)),
      box(OXBLOOD, -12.5, -69.5, 25, 52, 1),
      at([0, -53, 0, 0.5], QUESTION_MARK),
    ),
  ),
  POCKET,
);

export function Envelope({
  open = false,
  ...props
}: PictureProps & { readonly open?: boolean }): ReactElement {
  return <Picture {...props}>{open ? OPENED : SEALED}</Picture>;
}
