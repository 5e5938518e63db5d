import {
  BRASS,
  circle,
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
  SILVER,
  whole,
} from "@parlour/ui/art";
import { eyes, head } from "./face";

const SALLOW = { skin: "#f5d0a9", shade: "#d69f78" };
const CHESTNUT = "#7d4226";

export const PLUM = group(
  lit("#44214f", "M0 74H10l22 8q8 3 10 19H0z", 0.3),
  whole(IVORY, "M0 72H10l2 6-6 23H0z"),
  mirrored(line("#b27cc4", 0.9, "M12 77l9 9-5 2 3 3-9 10")),
  lit(CHESTNUT, "M0 9C10 5 19 9 21 15q7 1 9-2 1 8-3 11 3 4 8 3-1 7-7 8 0 5 4 7-5 5-12 5H0z"),
  mirrored(disc(SALLOW.shade, 19.5, 49, 3.6, 5.5)),
  head(SALLOW, "M0 14C14 14 20 24 19 38L17 54C15 64 7 73 0 73z", 7),
  shape(
    CHESTNUT,
    "M-20 32C-24 12-8 2 10 5q-4 1-5 3c9 0 16 10 15 22C17 23 13 20 9 18 2 24-8 19-12 21q-5 3-8 11",
  ),
  line(SILVER, 1.3, "M-15 16C-9 9-1 15 7 11M21 33q2 3 5 3M-21 33q-2 3-5 3M21 38l3 3M-21 38l-3 3"),
  line(SALLOW.shade, 0.9, "M-8 26.5q8-2 16-.5M-10 29.5q7-2 13-1"),
  mirrored(shape(IVORY, circle(8.5, 45, 7), 0.5)),
  eyes(SALLOW.skin, -1, -0.8),
  mirrored(line(INK, 1.5, `${circle(9, 45, 7)}M16 44l3.5-1M0 43.3l2 .7`)),
  line(CHESTNUT, 2.4, "M-15 35.5q5-2.5 11 0M4 34q5-4.5 11-1"),
  line("#b47a55", 1, "M1.5 47l2.2 8Q0 58.5-3.5 55.5"),
  lit(GILT, "M0 83l11-4.5q2 6 0 11L0 86z", 0.2),
  disc(BRASS, 0, 84.5, 2.8, 3.2),
  lit(CHESTNUT, "M0 67q4 0 6-1.5C7 72 3 76 0 80z"),
  line(OXBLOOD, 1.1, "M-4 64q4 1.5 8-.6"),
  lit(CHESTNUT, "M0 58.5C5 56 8 62 13 58 11 65 4 63.5 0 61z"),
  shape(IVORY, "M22 96l3-6 2 3 3-3 1 6z"),
);
