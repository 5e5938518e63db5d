import {
  BAIZE,
  BRASS,
  BRONZE,
  GILT,
  INK,
  IVORY,
  LEAF,
  MIDNIGHT,
  OAK,
  SILVER,
  TEAK,
} from "../../palette";
import { disc, line, lit, mirrored, shape, whole, type Mark } from "../../pen";
import { interior } from "./interior";

export const LOUNGE: Mark = interior(
  "#8d3238",
  TEAK,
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
