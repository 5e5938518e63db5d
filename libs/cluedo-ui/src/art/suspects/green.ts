import {
  BRASS,
  disc,
  EBONY,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  NIGHT,
  PINE,
  shape,
  SILVER,
  whole,
} from "@parlour/ui/art";
import { eyes, head } from "./face";

const BROWN = { skin: "#b97d52", shade: "#87512f" };

export const GREEN = group(
  lit(PINE, "M0 74H11l24 8q7 3 9 19H0z", 0.35),
  head(BROWN, "M0 24H17.5V50C17 62 9 75 0 75z", 8),
  whole(INK, "M0 78q6 0 10-4l4 5-6 22H0z"),
  lit(IVORY, "M0 78q5 0 9-3.5v5Q5 83 0 83z"),
  mirrored(
    shape(NIGHT, "M11 74l11 11-5 3 3 3-7 10H7z"),
    disc(BROWN.shade, 19.5, 48, 3.4, 6),
    shape(SILVER, "M15 32h4.5q1 7-2 12v6l-1.5-2z"),
    line(BROWN.shade, 0.8, "M14 53q-3 3-3.5 7"),
  ),
  line(BRASS, 1.6, "M0 88v10M-3.2 91.5h6.4"),
  eyes(BROWN.shade, 2, 2.8),
  line(INK, 1.9, "M-14 40.5q5-1.5 10 1.5M4 41l6-4 4.5 2.5"),
  line(EBONY, 0.9, "M1.5 46l1.5 7q3 3-1 3.5M-4 54.5q0 3 4 2.5", 0.7),
  shape(IVORY, "M-6.5 63Q2 64.5 8 61 3 69-6.5 63"),
  line(EBONY, 1, "M-7 63Q2 64.5 8.5 60.8M8 59.5l1.5 2.2"),
  line(BROWN.shade, 1.2, "M-2 68.5q3 .8 5.5-.6"),
  mirrored(shape(INK, "M.8 58.5Q5 58 8 60.3L.8 60.5z")),
  lit("#232b28", "M0 11C14 11 19 18 19 30H0z", 0.5),
  shape(INK, "M-36 31C-28 23 28 23 36 31 30 37 18 34 0 34s-30 3-36-3"),
  line(BRASS, 1.6, "M-18 25Q0 22.5 18 25"),
  line(IVORY, 1.2, "M-14 20q2-5 8-6M-32 30.5q8-2 16-2", 0.3),
);
