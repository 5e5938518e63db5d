import {
  beads,
  BRASS,
  disc,
  edged,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  OXBLOOD,
  shape,
  SLATE,
  STEEL,
  whole,
} from "@parlour/ui/art";
import { eyes, head } from "./face";

const PALE = { skin: "#f4d2b6", shade: "#d6a387" };
const CAP = "M0 9C15 9 25 15 25 30H0z";
const FRILL = "M-23.5 33C-17 15 17 15 25 37";
const LINEN = "#fffdf6";

export const WHITE = group(
  lit("#2b2a30", "M0 72H12c14 4 31 6 34 29H0z", 0.4),
  mirrored(beads(LINEN, 5, -1, "M28 81l-4 22"), shape(LINEN, "M20 77l8 2-4 22h-8z")),
  edged(SLATE, 2, whole(SLATE, CAP)),
  lit(LINEN, CAP),
  lit(SLATE, "M0 20C18 20 25 31 25 43c0 6-3 10-7 11H0z"),
  mirrored(disc(PALE.shade, 19, 51, 3, 4.5), disc(BRASS, 20, 56.5, 1.7)),
  head(PALE, "M0 26H18V48C21 62 13 74 0 75z", 9),
  mirrored(
    shape("#b4bfc0", "M-.2 21C14 21 22 30 22 47 15 42 5 37-.2 29z"),
    line(LINEN, 0.7, "M3 27c5 6 12 8 17 14M8 26q7 4 11 9"),
    line("#b9836a", 0.8, "M5.5 57q4 3 4.5 9M6 49.5q3.5 1.5 6.5-.5"),
    shape("#dd776644", "M9 56a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
    shape(LINEN, "M0 77 11 71l6 6c0 10-11 14-17 3z"),
  ),
  beads(SLATE, 8.6, -2.8, FRILL),
  beads(LINEN, 7, -1.2, FRILL),
  line(INK, 2.2, "M-20.5 20.5C-11 11.5 11 11.5 20.5 20.5"),
  eyes(PALE.shade, -2, 2.4),
  line(SLATE, 1.4, "M-13.5 40.5l9.5 1.5M4 40.5q5-4.5 10-1.5"),
  line("#b9836a", 1, "M1.5 45l2 10Q0 58.5-3.5 55.5M-3 69.5q3 1 6 0"),
  whole("#b8625c", "M0 62q3-.8 5.5 2.5Q3 64 0 65z"),
  line(OXBLOOD, 0.8, "M-6 64.8Q0 62 6 64.8"),
  disc(BRASS, 0, 82, 4, 5),
  disc(OXBLOOD, 0, 82, 2.8, 3.8),
  disc(IVORY, 0, 82, 1.2, 2),
  beads(STEEL, 1.8, 3, "M0 91v10"),
);
