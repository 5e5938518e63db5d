import {
  at,
  BAIZE,
  beads,
  box,
  BRASS,
  BRONZE,
  CRIMSON,
  dashes,
  disc,
  edged,
  FLAME,
  GILT,
  group,
  INK,
  IVORY,
  LEAF,
  line,
  OAK,
  PARCHMENT,
  shape,
  SLATE,
  times,
  type Drawing,
} from "@parlour/ui/art";
import { books } from "../books";

/* Furniture seen from above. Each piece is drawn about the origin, with its back to the top. */

/** A rectangle about the origin. */
export function slab(colour: string, width: number, height: number, radius = 2): Drawing {
  return box(colour, -width / 2, -height / 2, width, height, radius);
}

/** A slab that stands on the floor, and so casts a shadow. */
export function block(colour: string, width: number, height: number, radius = 2): Drawing {
  return group(
    slab("#0005", width + 5, height + 5, radius + 3),
    slab(colour, width, height, radius),
  );
}

export function rug(colour: string, width: number, height: number): Drawing {
  return group(
    dashes(BRONZE, width + 8, "1.5 2.5", `M0 ${-height / 2}v${height}`),
    slab(colour, width, height),
    edged(`${BRASS}88`, 1.5, slab("none", width - 9, height - 9)),
  );
}

export function sofa(colour: string, seats: number): Drawing {
  const width = seats * 22;
  return group(
    block(colour, width + 14, 30, 8),
    box("#0006", -width / 2 - 1, -8, width + 2, 23, 3),
    ...times(seats, (seat) => box(colour, seat * 22 - width / 2 + 0.8, -6.5, 20.4, 22, 3)),
    line(IVORY, 1.5, `M${-width / 2} -12h${width}`, 0.35),
  );
}

export function shelves(length: number): Drawing {
  return group(
    block(OAK, length + 6, 21),
    slab(INK, length, 16, 0),
    at([-length / 2, 8], books(length, 15)),
  );
}

export const CHAIR = group(block(CRIMSON, 20, 18, 5), line(OAK, 4.5, "M-10-7Q0-13 10-7"));

export const LAMP = group(
  disc(`${GILT}22`, 0, 0, 21),
  disc(`${GILT}33`, 0, 0, 15),
  disc(GILT, 0, 0, 9),
  disc(BRONZE, 0, 0, 3),
);

/** One side of each of seven leaves, as a single path: the house has many palms. */
function leaves(bulge: number): string {
  const point = (angle: number, reach: number): string =>
    `${Math.round(reach * Math.sin(angle))} ${Math.round(reach * Math.cos(angle))}`;
  return times(7, (leaf) => `M0 0Q${point(leaf * 0.9 + bulge, 16)} ${point(leaf * 0.9, 24)}z`).join(
    "",
  );
}

const FRONDS = group(shape(LEAF, leaves(0.6)), shape(BAIZE, leaves(-0.6)));

export const PALM = group(
  disc("#0005", 0, 0, 19),
  disc("#c8743f", 0, 0, 14),
  FRONDS,
  at([0, 0, 26, 0.6], FRONDS),
  disc(GILT, 0, 0, 2),
);

export const PLATE = group(
  disc(BRASS, 0, 0, 7.5),
  disc("#fff", 0, 0, 6),
  line(SLATE, 1.2, "M-11-5V5M11-5V5"),
);

export const FIREPLACE = group(
  shape(FLAME, "M-22 0H22L40 34H-40z", 0.16),
  block(PARCHMENT, 76, 22),
  box(INK, -22, -5, 44, 16, 3),
  shape("#dd5f2a", "M-16-3H16L13 9 8 4 4 13 0 6-5 12-8 4-13 9z"),
  shape(GILT, "M-9-3H9L5 6 0 1-5 6z"),
);

export const PIANO = group(
  edged(BRASS, 1.5, shape(INK, "M-30 22V-22C-30-44 0-44 3-22 5-6 30-10 30 10V22z")),
  shape(BRONZE, "M-24 8V-22C-24-36-5-36-3-21-1-2 20-4 23 8z"),
  line(GILT, 0.8, "M-19 6V-26M-13 6V-29M-7 6V-22M-1 6V-7M5 6V-2M11 6V1"),
  box(IVORY, -28, 15, 56, 9),
  dashes(INK, 5, "2 2 2 2 2 5", "M-25 17.5H27"),
  at([0, 35], block(CRIMSON, 28, 11, 3)),
);

export const BILLIARD_TABLE = group(
  block(OAK, 140, 66, 8),
  slab(BAIZE, 128, 54),
  slab("#2f9663", 121, 47),
  beads(INK, 9, 52, "M-61-25H62M-61 25H62"),
  beads(CRIMSON, 6, 0.4, "M26 0h1M32-3.2v7M38-6.4v13"),
  disc(IVORY, -28, 5, 3.2),
  disc(GILT, 4, -12, 3.2),
  line(GILT, 2, "M-35 7-84 22"),
);
