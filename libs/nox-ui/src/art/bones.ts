import {
  BRONZE,
  dashes,
  edged,
  group,
  INK,
  IVORY,
  line,
  lit,
  mirrored,
  PARCHMENT,
  whole,
} from "@parlour/ui/art";

const SKULL = "M0 18C16 18 24 28 24 41c0 6-2 8-1 12 1 4-2 6-5 7l-2 10Q12 79 0 79z";

/** The skull that all three gentlemen share. Its eyes are at (±10.5, 46). */
export const BONES = group(
  edged(INK, 2.2, whole(INK, SKULL)),
  lit(IVORY, SKULL, 0.12),
  whole(INK, "M0 51l3.6 6.5q-1 2.5-3.6.5zM3.5 46C3 37 18 37 18.5 44 19 55 5 54 3.5 46"),
  whole(INK, "M0 63.5Q10 63 16.5 59 15 71 0 72.5z"),
  dashes(IVORY, 3.8, "3.3 .7", "M-14.2 62Q0 68.5 14.6 62"),
  dashes(PARCHMENT, 2.6, "2.9 .7", "M-10.8 67.3Q0 72.3 11 67.3"),
  mirrored(line(BRONZE, 0.8, "M22 54q-4 .5-7 3", 0.6)),
);
