import type { ReactElement } from "react";
import { BAIZE, BRASS, GILT, NIGHT } from "../palette";
import { at, box, edged, group, lit, rays, shape, whole } from "../pen";
import { Picture, type PictureProps } from "../Picture";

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
