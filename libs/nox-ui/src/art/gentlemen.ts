import type { Colour } from "@parlour/nox";
import {
  at,
  beads,
  box,
  BRASS,
  disc,
  EBONY,
  edged,
  GILT,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  OAK,
  OXBLOOD,
  radial,
  shape,
  STEEL,
  whole,
  type Drawing,
} from "@parlour/ui/art";
import { BONES } from "./bones";
import { SKULL_COLOURS } from "./colours";

const { blue, green, orange } = SKULL_COLOURS;
const COAT = "M0 72H13l20 9q7 4 8 17H0z";

function gentleman(colour: string, glance: number, ...marks: Drawing[]): Drawing {
  return group(
    edged(INK, 2.2, whole(INK, COAT)),
    lit(colour, COAT, 0.25),
    shape(INK, "M-14 72H14l9 13-5 2 2 3-8 8h-24l-8-8 2-3-5-2z", 0.55),
    whole(IVORY, "M0 74H12L5 98H0z"),
    BONES,
    beads(colour, 6, 15, `M${glance - 10.5} 45.5h22`),
    beads(IVORY, 2.4, 18.6, `M${glance - 10.5} 45.5h22`),
    ...marks,
  );
}

function bowTie(colour: string): Drawing {
  return edged(INK, 1, whole(colour, "M0 86l11-5v12L0 88z"), disc(colour, 0, 87, 2.6));
}

const RAMON = gentleman(
  blue,
  2,
  bowTie(blue),
  at([27, 88], radial(5, disc(IVORY, 0, -2.6, 2.2)), disc(BRASS, 0, 0, 1.6)),
  whole(INK, "M0 60.5C7 57 14 63 24 59q5-2 3-7 6 4 1 9C19 67 7 61 0 62z"),
  at(
    [0, 30, -6],
    edged(INK, 2.2, whole(INK, "M0-26H24L22-2H0z")),
    lit(blue, "M0-26H24L22-2H0z", 0.25),
    lit(GILT, "M0-9H22.6L22 0H0z", 0.2),
    edged(INK, 1.1, shape(blue, "M-36-6Q0 1 36-6 34 4 0 4T-36-6")),
    line(IVORY, 1.5, "M-19-22l.7 9", 0.6),
  ),
);

const JACK = gentleman(
  green,
  -1,
  bowTie(green),
  edged(
    INK,
    1.1,
    shape(
      EBONY,
      "M-24.5 44C-32 24-22 11-9 13 4 0 34 12 24.5 44 23 34 20 30 16 27 6 32-4 28-9 23q-12 6-15.5 21",
    ),
  ),
  line(OAK, 1.1, "M-5 17C3 10 16 13 22 24M-4 22q9-2 17 2M-13 17q-9 4-11 14"),
  line(INK, 2, "M-18 35.5l13 3"),
  beads(BRASS, 1.8, 0.2, "M22 52c12 12 12 28 4 38"),
  edged(INK, 1.1, disc(BRASS, 11.5, 45, 12), disc("#9fdcb2", 11.5, 45, 9.2)),
  disc(INK, 11, 45.5, 6),
  disc(green, 10, 45.5, 3.8),
  disc(IVORY, 10, 45.5, 1.6),
  line("#fff", 1.4, "M12 38q4.5.5 6.5 5"),
);

const ALBERT = gentleman(
  orange,
  2,
  lit(OXBLOOD, "M0 80H5l-2 5 3 7-1 6H0z"),
  disc(GILT, 0, 89, 1.4),
  line(INK, 0.9, "M-5 18l2 5-4 3 2 4"),
  edged(
    INK,
    1,
    mirrored(
      shape(
        orange,
        "M22 34q7 2 8 9l-2-1q6 8 4 15l-3-2q0 10-12 15 1-6 0-10 9-4 5-26M3 37C6 30 14 31 21 29q-1 8-9 7z",
      ),
    ),
  ),
  line(INK, 5, "M7 67.5C22 64 20 80 33 77"),
  line(OAK, 2.8, "M7 67.5C22 64 20 80 33 77"),
  edged(INK, 1.1, shape(OAK, "M29 61H46V71C46 85 29 84 29 72z"), box(BRASS, 28, 59, 19, 4, 1)),
  line(IVORY, 1.3, "M32.5 66v7", 0.5),
  line(STEEL, 2, "M39 54c-6-7 8-9 3-17s3-9 2-14"),
);

export const GENTLEMEN: Readonly<Record<Colour, Drawing>> = {
  blue: RAMON,
  green: JACK,
  orange: ALBERT,
};
