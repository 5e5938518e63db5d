import type { ReactElement } from "react";
import { BRASS, GILT, INK, IVORY, LEAF, MIDNIGHT, SKULL_COLOURS, WALNUT } from "../palette";
import { at, beads, box, disc, edged, group, line, lit, rays, shape } from "../pen";
import { GENTLEMEN } from "../nox/gentlemen";
import { Picture, type PictureProps } from "../Picture";
import { lid, LID_VIEW } from "./lid";

/** Three cards held up in a hand of bones. */
const HAND = group(
  ...Object.values(SKULL_COLOURS).map((colour, index) =>
    at(
      [0, 10, index * 22 - 22],
      edged(INK, 1, box(IVORY, -12, -46, 24, 35, 2.5)),
      shape(colour, "M-3-42l5 7-5 7-5-7z"),
    ),
  ),
  ...[
    line(INK, 6, "M-9 4-7-8M-3 5-2-11M3 5 3-11M9 4 8-8"),
    beads(IVORY, 4, -0.5, "M-9 4-7-8M-3 5-2-11M3 5 3-11M9 4 8-8"),
  ],
);

const LID = lid(
  box(MIDNIGHT, -200, 0, 400, 230),
  at([0, 10], shape("#24465c", rays(26, 320))),
  shape(GILT, "M-30 34H30L200 170V230H-200V170z", 0.2),
  shape(GILT, "M-24 34H24L110 230H-110z", 0.14),
  line(BRASS, 2, "M0 0V16"),
  disc(IVORY, 0, 34, 10, 7),
  lit(LEAF, "M0 14H9Q30 18 36 34H0z", 0.3),
  line(BRASS, 3, "M-36 34H36"),
  at([-112, 72, -5, 1.36], GENTLEMEN.green),
  at([106, 72, 5, 1.36], GENTLEMEN.orange),
  at([0, 48, 0, 1.52], GENTLEMEN.blue),
  disc(WALNUT, 0, 240, 260, 52),
  disc("#2f7a58", 0, 243, 254, 49),
  disc("#3d9269", 0, 226, 130, 24),
  at([-162, 208, -14], HAND),
  at([52, 204, 14], HAND),
);

export function NoxBox(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={LID_VIEW} {...props}>
      {LID}
    </Picture>
  );
}
