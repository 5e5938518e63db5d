import {
  BRASS,
  CRIMSON,
  disc,
  EBONY,
  FLAME,
  GILT,
  group,
  INK,
  IVORY,
  LEAF,
  line,
  lit,
  MIDNIGHT,
  mirrored,
  OAK,
  PINE,
  shape,
  TEAK,
  whole,
  type Drawing,
} from "@parlour/ui/art";
import { interior } from "./interior";

function ball(colour: string, x: number, y: number): Drawing {
  return group(
    disc(PINE, x + 1.5, y + 5, 6, 2.4),
    disc(colour, x, y, 6),
    disc("#fff", x - 2, y - 2, 1.4),
  );
}

export const BILLIARD: Drawing = interior(
  MIDNIGHT,
  EBONY,
  shape(GILT, "M-15 24H15L29 41H-29z", 0.2),
  line(BRASS, 1.5, "M0 0V12"),
  lit(LEAF, "M0 10H5L18 24H0z", 0.25),
  line(GILT, 2, "M-18 24H18"),
  lit(TEAK, "M0 78H46v9H41l-2 13H32L30 87H0z"),
  whole(OAK, "M0 41H29L47 80H0z"),
  whole("#2f9663", "M0 44H26L40 76H0z"),
  mirrored(disc(INK, 25.5, 45, 3, 1.8), disc(INK, 38.5, 75, 4.2, 2.6), disc(INK, 32.5, 58, 2.4, 2)),
  ball(CRIMSON, 14, 54),
  ball(FLAME, -12, 52),
  ball(IVORY, 1, 65),
  line(GILT, 2, "M-8 69-42 88"),
  line(INK, 3, "M-32 82.4-48 91.3"),
);
