import type { Room } from "@parlour/cluedo";
import {
  BAIZE,
  BRASS,
  BRONZE,
  CRIMSON,
  EBONY,
  GILT,
  INK,
  IVORY,
  LEAF,
  MIDNIGHT,
  OAK,
  OXBLOOD,
  PARCHMENT,
  PINE,
  SILVER,
  SLATE,
  STEEL,
  WALNUT,
} from "../palette";
import {
  at,
  beads,
  box,
  circle,
  dashes,
  disc,
  faint,
  group,
  line,
  lit,
  mirrored,
  shape,
  times,
  whole,
  type Mark,
} from "../pen";
import { books } from "./books";

const COPPER = "#d27d43";
const FLAME = "#f3a23a";

function interior(wall: string, floor: string, ...marks: Mark[]): Mark {
  return group(
    box(wall, -50, 0, 100, 100),
    faint(0.1, dashes(INK, 80, "5 5", "M-47.5 40H50")),
    box(floor, -50, 78, 100, 22),
    ...marks,
  );
}

function chequers(colour: string): Mark {
  return dashes(colour, 7.4, "10 10", "M-50 81.7H50M-40 89H50M-50 96.4H50");
}

const KITCHEN = interior(
  "#7fa3a8",
  IVORY,
  chequers(SLATE),
  line(EBONY, 1.6, "M-42 11H42"),
  ...[-30, 30].map((x) =>
    group(
      line(EBONY, 2, `M${x} 11v13`),
      disc(COPPER, x, 29, 8),
      line(GILT, 1, circle(x, 29, 5), 0.6),
    ),
  ),
  line(IVORY, 2, "M-7 26c-4-5 4-7 0-12M1 24c-4-5 4-9 0-15M9 26c-4-5 4-7 0-12", 0.85),
  mirrored(line(BRASS, 2, "M14 39h5v4h-5")),
  lit(COPPER, "M0 28h2v3q10 0 14 4l-2 1v13q0 3-3 3H0z", 0.22),
  line(EBONY, 0.8, "M-14 36H14"),
  lit("#2b2a30", "M0 54H33V86l2 5H28l-2-4H0z", 0.35),
  box(STEEL, -36, 52, 72, 4, 1),
  beads(BRASS, 3, 7, "M-25 60H26"),
  mirrored(line(BRASS, 1.2, "M3 65H28V82H3z")),
  dashes(FLAME, 9, "3 1.5", "M-23.7 73.5H-7"),
  line(GILT, 2, "M10 71H21"),
);

const BALLROOM = interior(
  "#d3a95a",
  OAK,
  whole(MIDNIGHT, "M0 6C18 6 30 18 30 36V78H0z"),
  mirrored(
    shape(OXBLOOD, "M50 0H22C24 24 34 42 43 50l-4 30H50z"),
    line(CRIMSON, 1.5, "M31 2q2 26 14 44M41 2q0 20 6 40"),
    line(GILT, 2, "M42 50h8"),
    line(GILT, 1.2, "M0 0V24C6 30 16 27 16 20M0 24q7 1 7-5"),
    line(IVORY, 2, "M16 18v-3M7 17v-3"),
    beads(IVORY, 1.5, 0.8, "M15 26Q8 34 0 33"),
  ),
  shape(INK, "M-36 90a36 4 0 1 0 72 0a36 4 0 1 0-72 0", 0.3),
  shape(PARCHMENT, "M-17 58 22 35c8 0 10 5 6 8L2 58z"),
  line(BRASS, 1.3, "M21 46l3 13"),
  shape(IVORY, "M-22 58H31q4 0 4 5v8H29l-2 19H24L22 71H-19l-2 19h-3l-2-19h-6V64h10z"),
  box(PARCHMENT, -32, 69, 67, 3),
  dashes(INK, 3.4, "1.5 1.2", "M-31 65.7H-8"),
  line(BRASS, 1.6, "M-3 73V84M2 73V84M-5 85H4"),
);

const FROND = group(
  shape(BAIZE, "M0 0C-12-16-8-36 0-46 8-36 12-16 0 0"),
  shape(LEAF, "M0 0C-12-16-8-36 0-46z"),
);

const CONSERVATORY = interior(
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

function ball(colour: string, x: number, y: number): Mark {
  return group(
    disc(PINE, x + 1.5, y + 5, 6, 2.4),
    disc(colour, x, y, 6),
    disc("#fff", x - 2, y - 2, 1.4),
  );
}

const BILLIARD = interior(
  MIDNIGHT,
  EBONY,
  shape(GILT, "M-15 24H15L29 41H-29z", 0.2),
  line(BRASS, 1.5, "M0 0V12"),
  lit(LEAF, "M0 10H5L18 24H0z", 0.25),
  line(GILT, 2, "M-18 24H18"),
  lit(WALNUT, "M0 78H46v9H41l-2 13H32L30 87H0z"),
  whole(OAK, "M0 41H29L47 80H0z"),
  whole("#2f9663", "M0 44H26L40 76H0z"),
  mirrored(disc(INK, 25.5, 45, 3, 1.8), disc(INK, 38.5, 75, 4.2, 2.6), disc(INK, 32.5, 58, 2.4, 2)),
  ball(CRIMSON, 14, 54),
  ball(FLAME, -12, 52),
  ball(IVORY, 1, 65),
  line(GILT, 2, "M-8 69-42 88"),
  line(INK, 3, "M-32 82.4-48 91.3"),
);

const LIBRARY = interior(
  EBONY,
  OXBLOOD,
  ...times(4, (shelf) =>
    group(
      at([-50 - shelf * 9, 19 + shelf * 19.5], books(130, 16)),
      box(OAK, -50, 19 + shelf * 19.5, 100, 2.5),
    ),
  ),
  shape(INK, "M-50 0H50V80H-50z", 0.3),
  lit(WALNUT, "M0 70H5V88l13 5v3H0z", 0.3),
  whole(INK, "M0 44H34l4 31H0z"),
  whole(CRIMSON, "M0 44H32l4 28H5L0 75z"),
  lit(IVORY, "M0 43C8 36 20 37 29 40l3 28C22 65 9 64 0 71z", 0.12),
  mirrored(line(BRONZE, 1.1, "M5 47q9-4 20-1.5M5 53q9-4 20.5-1.5M5 59q9-4 21-1.5")),
  shape(BRASS, "M-1.5 70h4v12l-2-2-2 2z"),
);

const STUDY = interior(
  "#4f4470",
  EBONY,
  line(BRASS, 1.5, circle(25, 22, 10)),
  disc(IVORY, 25, 22, 9.2),
  line(INK, 1.2, "M25 15v7l-3.5-4"),
  shape(GILT, "M-29 34H1L12 60H-40z", 0.3),
  line(BRASS, 2.4, "M-14 34V57M-21 58.5H-7"),
  at([-14, 0], lit(LEAF, "M0 21H8q8 1 9 13H0z", 0.25), line(GILT, 1.6, "M-17 34H17M10 35v8")),
  shape(IVORY, "M20 53C20 44 27 38 37 35 35 44 29 49 22 50zM-4 57H11l2 3H-6z"),
  box(INK, 16, 52, 10, 8, 2),
  lit(OAK, "M0 63H38V91H15V71H0z", 0.22),
  box(BRONZE, -42, 60, 84, 4, 1),
  mirrored(
    line(EBONY, 1, "M18 67H35V76H18zM18 79H35v9H18z"),
    beads(GILT, 2.6, 9.4, "M26.5 71.5v13"),
  ),
);

const HALL = interior(
  "#b9a57c",
  IVORY,
  chequers(INK),
  whole(MIDNIGHT, "M0 5C9 5 15 11 15 20V36H0z"),
  mirrored(line(BRASS, 1.2, "M0 5C9 5 15 11 15 20V36M0 5V36M0 22H15M0 22 10 10")),
  ...times(7, (step) => {
    const [half, top] = [16 + step * step * 0.42 + step, 36 + step * 7];
    return group(
      box(PARCHMENT, -half, top, 2 * half, 7.2),
      box(IVORY, -half, top, 2 * half, 2.5),
      box(OXBLOOD, -half * 0.55, top, half * 1.1, 7.2),
      box(CRIMSON, -half * 0.55, top, half * 1.1, 2.5),
    );
  }),
  mirrored(
    line(EBONY, 2.6, "M17 25C18 44 26 58 38 66"),
    line(EBONY, 1.1, "M17 26V42M21 44V57M26 54V67M32 61V76"),
    box(EBONY, 35, 62, 6, 25, 1),
    shape(IVORY, circle(38, 56, 9), 0.35),
    disc(IVORY, 38, 57, 5),
  ),
);

const LOUNGE = interior(
  "#8d3238",
  WALNUT,
  disc(BRASS, 0, 19, 13),
  disc(MIDNIGHT, 0, 19, 10.5),
  line(SILVER, 1.2, "M-6 19l7-7M-3 23l8-8", 0.6),
  mirrored(shape(GILT, "M21 36l2-3c-5-5 0-7 0-11h4c0 4 5 6 0 11l2 3z")),
  lit(IVORY, "M0 36H35v4l-4 3V80h3v5H0z"),
  mirrored(line(BRONZE, 0.8, "M24 48V77M27.5 48V77")),
  whole(INK, "M0 47C12 47 20 52 20 62V85H0z"),
  shape("#dd5f2a", "M-11 81c-8-8 1-13 0-19l4 5C-7 60 0 58 0 51c7 6 5 12 7 16l4-6c2 7 8 13 0 20z"),
  shape(GILT, "M-5 81c-5-6 4-9 5-16 3 6 10 10 5 16z"),
  line(OAK, 3.5, "M-12 83l24-2.5"),
  disc(BRONZE, 0, 93, 28, 4.5),
  mirrored(
    shape(BAIZE, "M52 58q-10-3-11 6l-1 12H30q-5 1-3 7v9H52z"),
    line(LEAF, 4, "M30 78H46"),
    line(BRASS, 2, "M30 93v3"),
  ),
);

const DINING = interior(
  "#2e6468",
  WALNUT,
  line(BRASS, 1.5, "M0 0V10"),
  shape(GILT, "M-16 16H16L34 58H-34z", 0.14),
  ...[2, 1, 0].map((tier) =>
    group(
      box(BRASS, tier * 6 - 19, 9 + tier * 6, 38 - tier * 12, 7, 1),
      dashes(IVORY, 5, "2 1", `M${tier * 6 - 17.5} ${13.5 + tier * 6}h${36 - tier * 12}`),
    ),
  ),
  mirrored(
    shape(OAK, "M27 38C27 27 45 27 45 38V95H42V80H30V95H27z"),
    box(OXBLOOD, 29.5, 33, 13, 28, 6),
  ),
  lit(PARCHMENT, "M0 68H43l2 20q-8 4-15 0-8 4-15 0-8 4-15 0z", 0.1),
  whole(IVORY, "M0 58H35l8 12H0z"),
  whole(OXBLOOD, "M0 70H11V88L0 95z"),
  disc(BRASS, 0, 38, 3),
  lit(SILVER, "M0 40C13 40 20 50 20 62H0z", 0.3),
  line("#fff", 1.6, "M-15 56q1-8 8-11"),
  line(BRASS, 3, "M-22 63.5H22"),
  mirrored(
    shape(CRIMSON, "M26 52h8q0 7-4 7t-4-7"),
    line(SILVER, 1.2, "M26 48v4q0 7 4 7t4-7v-4z"),
    line(STEEL, 1.2, "M30 59v6M27 65.5h6"),
  ),
);

export const VIGNETTES: Readonly<Record<Room, Mark>> = {
  kitchen: KITCHEN,
  ballroom: BALLROOM,
  conservatory: CONSERVATORY,
  billiard: BILLIARD,
  library: LIBRARY,
  study: STUDY,
  hall: HALL,
  lounge: LOUNGE,
  dining: DINING,
};
