import { BRASS, BRONZE, EBONY, GILT, INK, IVORY, LEAF, OAK } from "../../palette";
import { at, beads, box, circle, disc, line, lit, mirrored, shape, type Mark } from "../../pen";
import { interior } from "./interior";

export const STUDY: Mark = interior(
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
