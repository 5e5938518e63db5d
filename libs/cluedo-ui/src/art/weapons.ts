import type { Weapon } from "@parlour/cluedo";
import {
  at,
  box,
  BRASS,
  BRONZE,
  circle,
  CRIMSON,
  dashes,
  disc,
  EBONY,
  FLAME,
  GILT,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  OAK,
  OXBLOOD,
  PARCHMENT,
  shape,
  SILVER,
  SLATE,
  STEEL,
  type Drawing,
} from "@parlour/ui/art";

function cord(d: string): Drawing {
  return group(line(EBONY, 9.5, d), line(PARCHMENT, 7, d), dashes(OAK, 7, "1.2 3.4", d));
}

const CANDLESTICK = at(
  [0, 0, 14],
  shape(GILT, circle(0, -33, 11), 0.16),
  lit(IVORY, "M0-26H5.5V-4H0z"),
  line("#fff", 2.4, "M-4.5-25v8M-1.5-25v4"),
  shape(FLAME, "M1-44C2-38 7-35 4-29.5-1-24-9-31 1-44"),
  disc(IVORY, 0, -31, 1.6, 2.8),
  lit(BRASS, "M0-8H14q0 4-7 5v5L3.5 5C12 10 6 16 3.5 22l4 2-4 3C5 33 18 32 18 37h3v4H0z", 0.3),
  line(GILT, 1.3, "M-12-7H12M-6 24H5M-17 37H16M-4 9q-1 4 1 8"),
);

const DAGGER = at(
  [0, 0, 42],
  lit(SILVER, "M0-14H7C9 10 7 28 0 46z", 0.38),
  line("#fff", 0.9, "M-5.5-9C-7 10-5 26-1.5 37"),
  lit(CRIMSON, "M0-37H4q3.5 10 0 21H0z", 0.35),
  line(GILT, 1, "M-4.5-31l9-2M-5-26l10-2M-5-21l10-2"),
  lit(BRASS, "M0-18H11q6 0 8-4 4 10-7 10H6L0-6z", 0.25),
  lit(BRASS, "M0-46l7 6-3 5H0z", 0.25),
  disc(OXBLOOD, 0, -13.5, 2.4),
);

const PIPE = at(
  [-2, -1, 38],
  dashes(STEEL, 15, "none", "M-4 40V-17q0-13 13-13h8"),
  line(SLATE, 4, "M1.5 37V-16q0-8.5 8-8.5h6"),
  line(SILVER, 2.2, "M-8 31V-17q0-17 17-17h6"),
  at([-4, 30], lit(SILVER, "M0 0H10V8H0z", 0.35)),
  at([-4, -15], lit(SILVER, "M0 0H10V6H0z", 0.35)),
  line(SLATE, 0.9, "M-11 40.2H3M-6 8l4 3-2 4"),
  box(SILVER, 13, -40.5, 8, 21, 2),
  disc(STEEL, 21, -30, 4.5, 10.5),
  disc(INK, 21.5, -30, 2.6, 7),
);

const REVOLVER = at(
  [-1, 2, -16],
  line(STEEL, 2.6, "M-11 1c-1 15 17 15 16 0"),
  line(BRASS, 2.4, "M-4 1q-2 5 2 7"),
  shape(STEEL, "M-20-15l-8-7 2-3 11 6zM34-18l4-5h2v5zM10-10H31v4H10z"),
  box(SILVER, 8, -19, 35, 8, 1),
  box(STEEL, 8, -13.5, 35, 2.5),
  shape(STEEL, "M-15-20H12V-2L7 3H-12l-13-3q5-5 5-13z"),
  box(SLATE, -11.5, -18, 20, 18, 3),
  box(SILVER, -10.5, -17, 18, 16, 3),
  line(SLATE, 1.8, "M-3-13.5h8M-3-9h8M-3-4.5h8"),
  shape(OAK, "M-24-4-12 3c-6 6-7 14-6 23q-9 4-19-1C-36 13-32 3-24-4"),
  line(PARCHMENT, 1.2, "M-25 2q-7 9-8 19", 0.5),
  line(BRASS, 2.4, "M-36 25q9 4 18 1"),
  disc(GILT, -24, 11, 2.2),
);

const ROPE = at(
  [0, 0, 28],
  cord("M0-20C-2-46 26-42 27-24S28 0 36 6"),
  cord("M-3-18C-44 6-28 39 0 39S40 6 3-18"),
  cord("M-2-18C-30 8-18 30 0 30S26 8 2-18"),
  cord("M0-18C-16 6-10 21 0 21S13 6 0-18"),
  ...[-11, -17, -23].map((y) =>
    group(line(EBONY, 8, `M-8 ${y}h16`), line(IVORY, 5.4, `M-8 ${y}h16`)),
  ),
  line(PARCHMENT, 1.2, "M36 7l3 6M37 6l6 4M37 4l7 1"),
);

const WRENCH = at(
  [0, 0, 45],
  lit(SILVER, "M0-26 7-30V-43C21-37 21-18 8-12Q5.5-10 5.5-4V22C16 28 12 43 0 43z", 0.3),
  box(SLATE, -2, -9, 4, 28, 2),
  shape(INK, "M0 26.5l5 2.8v5.4L0 37.5l-5-2.8v-5.4z"),
  mirrored(line(BRONZE, 1.2, "M7-42v12l-7 4")),
  line("#fff", 1.2, "M-12-35q-5 9 1 16"),
);

/** Each is drawn about the origin, within a radius of 46. */
export const WEAPON_DRAWINGS: Readonly<Record<Weapon, Drawing>> = {
  candlestick: CANDLESTICK,
  dagger: DAGGER,
  pipe: PIPE,
  revolver: REVOLVER,
  rope: ROPE,
  wrench: WRENCH,
};
