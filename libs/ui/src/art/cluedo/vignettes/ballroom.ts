import { BRASS, CRIMSON, GILT, INK, IVORY, MIDNIGHT, OAK, OXBLOOD, PARCHMENT } from "../../palette";
import { beads, box, dashes, line, mirrored, shape, whole, type Mark } from "../../pen";
import { interior } from "./interior";

export const BALLROOM: Mark = interior(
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
