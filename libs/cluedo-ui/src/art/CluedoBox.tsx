import type { Suspect } from "@parlour/cluedo";
import {
  at,
  BAIZE,
  box,
  BRASS,
  CRIMSON,
  dashes,
  disc,
  edged,
  GILT,
  group,
  lid,
  LID_VIEW,
  line,
  mirrored,
  NIGHT,
  OXBLOOD,
  Picture,
  rays,
  shape,
  whole,
  type Drawing,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { SUSPECT_COLOURS } from "./colours";
import { BUSTS } from "./Portrait";

const HOUSE = group(
  whole(NIGHT, "M0 14 2 28 15 46V58H34V44h8V58h8L64 30 78 62v8H94V57h8V70h20l16 22V150H200V230H0z"),
  mirrored(
    shape(NIGHT, "M163 64C174 90 177 120 175 152H151C149 120 153 90 163 64M187 92l13 60H175z"),
    line(BAIZE, 1.2, "M16 72H48M52 64H77M80 92h56M14 48H0M16 100H48"),
    dashes(BRASS, 14, "7 6", "M22 86H44M86 107H122"),
    box(GILT, 59, 72, 10, 22, 5),
    line(NIGHT, 1, "M59 82H69M64 72V94M22 85H44M86 106H122"),
  ),
  disc(GILT, 0, 58, 7),
  line(NIGHT, 1.3, "M0 52v6l-3-3"),
  shape(GILT, "M-10 112V86a10 10 0 0 1 20 0v26z"),
  whole(NIGHT, "M0 85h2.5l.5 3h3v1.5H3q1 4-1.5 5.5L7 98l1 15H0z"),
);

/** From the wings inwards, so that those in the middle stand in front. */
const CAST: readonly (readonly [Suspect, x: number, scale: number])[] = [
  ["green", -158, 0.82],
  ["white", 158, 0.82],
  ["plum", -101, 0.93],
  ["peacock", 101, 0.93],
  ["mustard", 35, 1.08],
  ["scarlett", -35, 1.08],
];

function inPlace(x: number, scale: number, ...marks: Drawing[]): Drawing {
  return at([x, 229 - 100 * scale, 0, scale], ...marks);
}

const LID = lid(
  box(OXBLOOD, -200, 0, 400, 230),
  at(
    [0, 80],
    shape(CRIMSON, rays(22, 260), 0.55),
    disc(`${GILT}33`, 0, 0, 84, 78),
    disc(GILT, 0, 0, 68),
  ),
  HOUSE,
  ...CAST.map(([suspect, x, scale]) =>
    inPlace(x, scale, edged(BRASS, 1.2, box(SUSPECT_COLOURS[suspect], -32.4, -4, 64.8, 140, 32.4))),
  ),
  ...CAST.map(([suspect, x, scale]) => inPlace(x, scale, BUSTS[suspect])),
);

export function CluedoBox(props: PictureProps): ReactElement {
  return (
    <Picture viewBox={LID_VIEW} {...props}>
      {LID}
    </Picture>
  );
}
