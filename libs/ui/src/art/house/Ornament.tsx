import type { ReactElement } from "react";
import { BRASS } from "../palette";
import { group, line, lit, mirrored, shape } from "../pen";
import { Picture, type PictureProps } from "../Picture";

const DIVIDER = group(
  mirrored(
    shape(BRASS, "M32-.8 120 0 32 .8zM25-3l3 3-3 3-3-3z"),
    line(BRASS, 0.8, "M0-9 9 0 0 9M8-6l6 6-6 6M14-4l4 4-4 4M36-3.5H64M36 3.5H64"),
  ),
  lit(BRASS, "M0-5 5 0 0 5z", 0.25),
);

export function Ornament(props: PictureProps): ReactElement {
  return (
    <Picture viewBox="-120 -10 240 20" {...props}>
      {DIVIDER}
    </Picture>
  );
}
