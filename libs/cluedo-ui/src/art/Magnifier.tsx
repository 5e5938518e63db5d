import {
  at,
  box,
  BRASS,
  circle,
  CRIMSON,
  edged,
  GILT,
  INK,
  line,
  Picture,
  shape,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";

const GLASS = at(
  [-11, 39, -45],
  edged(INK, 2.5, box(BRASS, -4.5, 30, 9, 14), box(CRIMSON, -7, 42, 14, 33, 5)),
  line(GILT, 2.5, "M-5 47H5M-5 68H5"),
  shape("#a9d6d8", circle(0, 0, 28), 0.8),
  line(INK, 11, circle(0, 0, 29)),
  line(BRASS, 6.5, circle(0, 0, 29)),
  line("#fff", 3.5, "M-12-14Q0-23 12-14"),
);

export function Magnifier(props: PictureProps): ReactElement {
  return <Picture {...props}>{GLASS}</Picture>;
}
