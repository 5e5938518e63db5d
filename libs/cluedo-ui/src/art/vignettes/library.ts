import {
  at,
  box,
  BRASS,
  BRONZE,
  CRIMSON,
  EBONY,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  OAK,
  OXBLOOD,
  shape,
  TEAK,
  times,
  whole,
  type Drawing,
} from "@parlour/ui/art";
import { books } from "../books";
import { interior } from "./interior";

export const LIBRARY: Drawing = interior(
  EBONY,
  OXBLOOD,
  ...times(4, (shelf) =>
    group(
      at([-50 - shelf * 9, 19 + shelf * 19.5], books(130, 16)),
      box(OAK, -50, 19 + shelf * 19.5, 100, 2.5),
    ),
  ),
  shape(INK, "M-50 0H50V80H-50z", 0.3),
  lit(TEAK, "M0 70H5V88l13 5v3H0z", 0.3),
  whole(INK, "M0 44H34l4 31H0z"),
  whole(CRIMSON, "M0 44H32l4 28H5L0 75z"),
  lit(IVORY, "M0 43C8 36 20 37 29 40l3 28C22 65 9 64 0 71z", 0.12),
  mirrored(line(BRONZE, 1.1, "M5 47q9-4 20-1.5M5 53q9-4 20.5-1.5M5 59q9-4 21-1.5")),
  shape(BRASS, "M-1.5 70h4v12l-2-2-2 2z"),
);
