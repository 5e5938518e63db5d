import type { Colour } from "@parlour/nox";
import { BRASS, GILT, INK, IVORY, OAK, SKULL_COLOURS, STEEL } from "../palette";
import {
  at,
  beads,
  box,
  disc,
  edged,
  group,
  line,
  lit,
  mirrored,
  shape,
  whole,
  type Mark,
} from "../pen";
import { BONES } from "./bones";

const { blue, green, orange } = SKULL_COLOURS;
const COAT = "M0 72H13l20 9q7 4 8 17H0z";

function gentleman(colour: string, glance: number, ...marks: Mark[]): Mark {
  return group(
    edged(INK, 3.5, whole(INK, COAT)),
    lit(colour, COAT, 0.25),
    whole(INK, "M0 72H14l9 13-5 2 2 3-8 8H0z"),
    whole(IVORY, "M0 74H12L5 98H0z"),
    BONES,
    beads(GILT, 4, 17, `M${glance - 10.5} 46h22`),
    ...marks,
  );
}

function bowTie(colour: string): Mark {
  return edged(INK, 1.2, whole(colour, "M0 85l12-5v12L0 87z"), disc(colour, 0, 86, 2.6));
}

const RAMON = gentleman(
  blue,
  2,
  bowTie(blue),
  whole(INK, "M0 60.5C7 57 12 64 19 59q3-2 1-5 6 3 2 8C15 68 6 63 0 63z"),
  at(
    [1, 31, -7],
    edged(INK, 1.8, whole(blue, "M0-28H20L17-4H0z")),
    lit(blue, "M0-27H19L16-4H0z", 0.25),
    box(GILT, -16.5, -10, 33, 6),
    edged(INK, 1.8, shape(blue, "M-33-6Q0 1 33-6 32 4 0 4T-33-6")),
    line(IVORY, 1.5, "M-14-23l1 9", 0.6),
  ),
);

const JACK = gentleman(
  green,
  -1,
  bowTie(green),
  shape(
    INK,
    "M-25 44C-32 22-20 8-6 12 8 2 33 14 25 44 23 34 20 30 16 27 6 32-4 28-9 24q-12 5-16 20",
  ),
  line(green, 1.8, "M-5 18C3 12 14 14 19 21M-3 22q8 4 15 1M-12 18q-8 2-10 11"),
  line(INK, 2.2, "M-18 36l13 3"),
  line(BRASS, 1.3, "M22 52c12 12 10 28 3 38"),
  edged(INK, 1.5, disc(BRASS, 11.5, 45, 12.5), disc("#7fd09a", 11.5, 45, 9)),
  disc(INK, 10.5, 46, 3.6),
  line("#fff", 1.6, "M12 39q4 .5 5.5 4.5"),
  box(BRASS, -8.4, 64, 3.4, 3),
);

const ALBERT = gentleman(
  orange,
  2,
  edged(INK, 1.2, whole(orange, "M0 80H5l-2 5 4 7-7 6z")),
  line(INK, 1, "M-5 18l2 6-4 3 2 4"),
  edged(
    INK,
    1.3,
    mirrored(
      shape(
        orange,
        "M22 34q7 2 8 9l-2-1q6 8 4 15l-3-2q0 10-12 14 0-6-2-9 9-4 7-26M3 39C6 31 14 32 21 31q-1 8-9 7z",
      ),
    ),
  ),
  line(INK, 4.5, "M6 67C20 66 17 84 30 83"),
  edged(INK, 1.6, shape(OAK, "M27 68H44V77C44 90 27 90 27 78z"), box(BRASS, 26, 66, 19, 4, 1)),
  line(STEEL, 2, "M38 61c-6-7 8-9 3-17s3-9 2-14"),
);

export const GENTLEMEN: Readonly<Record<Colour, Mark>> = {
  blue: RAMON,
  green: JACK,
  orange: ALBERT,
};
