import type { ReactElement } from "react";
import { BRASS, GILT, PINE } from "../palette";
import { around, at, box, edged, group, line, lit, whole } from "../pen";
import { Picture, type PictureProps } from "../Picture";

const KEYHOLE = "M0 19C19 19 23 43 8 51L16 79H0z";

const BADGE = group(
  box(PINE, -50, 0, 100, 100, 22),
  at([0, 50], around(24, line(BRASS, 1.3, "M0-20V-39", 0.5))),
  edged(BRASS, 3, box("none", -44, 6, 88, 88, 17)),
  edged(PINE, 9, whole(PINE, KEYHOLE)),
  lit(GILT, KEYHOLE, 0.2),
);

/** A keyhole with the light on behind it. */
export function Logo(props: PictureProps): ReactElement {
  return <Picture {...props}>{BADGE}</Picture>;
}
