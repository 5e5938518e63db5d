import type { ReactElement } from "react";
import { BAIZE, BRASS, GILT, NIGHT } from "./palette";
import { at, box, edged, group, line, lit, mirrored, rays, shape, whole } from "./pen";
import { Picture, type PictureProps } from "./Picture";

const KEYHOLE = "M0 19C19 19 23 43 8 51L16 79H0z";

const BADGE = group(
  box(NIGHT, -50, 0, 100, 100, 22),
  at([0, 50], shape(BAIZE, rays(16, 43))),
  edged(BRASS, 3, box("none", -44, 6, 88, 88, 17)),
  edged(NIGHT, 6, whole(NIGHT, KEYHOLE)),
  lit(GILT, KEYHOLE, 0.2),
);

/** A keyhole with the light on behind it. */
export function Logo(props: PictureProps): ReactElement {
  return <Picture {...props}>{BADGE}</Picture>;
}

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
