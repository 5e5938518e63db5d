import {
  at,
  BAIZE,
  beads,
  COPPER,
  CRIMSON,
  disc,
  group,
  IVORY,
  LEAF,
  line,
  lit,
  mirrored,
  PARCHMENT,
  PINE,
  shape,
  whole,
  type Drawing,
} from "@parlour/ui/art";
import { interior } from "./interior";

const FROND = group(
  shape(BAIZE, "M0 0C-12-16-8-36 0-46 8-36 12-16 0 0"),
  shape(LEAF, "M0 0C-12-16-8-36 0-46z"),
);

export const CONSERVATORY: Drawing = interior(
  PINE,
  "#9a5638",
  whole("#b5d9c4", "M0 4C26 4 44 22 44 46V78H0z"),
  mirrored(
    line(
      IVORY,
      1.6,
      "M0 4C26 4 44 22 44 46V78H0zM0 4C14 10 22 26 22 46V78M0 46H44M0 24H37M0 63H44",
    ),
  ),
  ...[-76, 76, -50, 50, -25, 25, 0].map((lean) =>
    at([0, 66, lean, 1.08 - Math.abs(lean) / 300], FROND),
  ),
  lit(COPPER, "M0 64H16v6H14L10 91H0z", 0.25),
  line(IVORY, 1.2, "M-11 78l3.7-3 3.6 3L0 75l3.7 3 3.6-3 3.7 3"),
  mirrored(
    disc(BAIZE, 34, 76, 10, 8),
    beads(CRIMSON, 4.5, 1.5, "M28 75q6-8 13 1"),
    shape(PARCHMENT, "M27 80H41l-2 10H29z"),
  ),
);
