import {
  at,
  beads,
  BRASS,
  BRONZE,
  disc,
  GILT,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  OXBLOOD,
  shape,
  SLATE,
  whole,
} from "@parlour/ui/art";
import { eyes, head } from "./face";

const FAIR = { skin: "#fbdfc3", shade: "#e3ab8c" };

export const SCARLETT = group(
  whole(INK, "M0 13C18 13 26 26 26 44c0 10 3 16-1 22-4 4-14 4-25 4z"),
  lit(FAIR.skin, "M0 70H6c0 9 3 11 15 13s16 7 17 18H0z", 0.1),
  whole(OXBLOOD, "M0 101 17 90l2-7.5 4 .8 3 18z"),
  at(
    [0, 46, -6],
    at(
      [0, -46],
      shape(IVORY, "M16 28C12 14 22 4 39 5c-3 2-5 4-5 6l-5 1 3 2c-2 4-5 6-9 7l3 1c-3 3-6 5-10 6"),
      line(BRASS, 0.7, "M17 28C19 18 24 11 33 7"),
      head(FAIR, "M0 30H18V46C18 59 8 71 0 72z", 5.6),
      eyes("#a5707a", 2, 2.2),
      mirrored(
        line(INK, 1.2, "M12.5 45l2.8-1.8"),
        shape(INK, "M-1 16C14 16 22 28 22 44c0 12-5 17-12 15 6-3 8-12 6-25H-1z"),
        shape("#e4626055", "M7 53a4 3 0 1 0 8 0a4 3 0 1 0-8 0"),
      ),
      line(INK, 0.9, "M-14 39.5Q-9 36.5-4 39.5M4 38.5Q9 34.5 14 38"),
      line(SLATE, 1.4, "M-17 23Q-12 17-4 16.5M-23 42q-1 9 0 16"),
      shape(BRASS, "M-23 29.5Q0 22 24 30l.8 4Q0 26-24 33.5z"),
      beads(IVORY, 1.6, 1.6, "M-21 30.7Q0 24 22 31"),
      shape(GILT, "M16 22l5 7-5 7-5-7z"),
      disc(OXBLOOD, 16, 29, 2.2),
      line("#bd7d62", 1, "M1.5 49l1 6q-2 1.6-4.2.4"),
      whole("#c01f2f", "M0 60.6Q2.5 58 6 61.6 3.5 66 0 65.6z"),
      line(OXBLOOD, 0.7, "M-6 61.6Q0 63.4 6.5 61.2"),
      disc(INK, 8.5, 57.5, 0.7),
    ),
  ),
  beads(OXBLOOD, 2.6, 0.2, "M-7 77q7 7 15 0"),
  beads(BRASS, 2.2, 0.2, "M-9 80C-8 99 8 99 9.5 79"),
  line(BRONZE, 1.3, "M-3 62.6-33 72"),
  line(IVORY, 1.8, "M-33 72l-6 1.9"),
  line(IVORY, 1, "M-40 71c-5-7 5-10 1-17s1-9 0-13", 0.6),
);
