import { BRASS, COPPER, EBONY, FLAME, GILT, IVORY, SLATE, STEEL } from "../../palette";
import { beads, box, circle, dashes, disc, group, line, lit, mirrored, type Mark } from "../../pen";
import { chequers, interior } from "./interior";

export const KITCHEN: Mark = interior(
  "#7fa3a8",
  IVORY,
  chequers(SLATE),
  line(EBONY, 1.6, "M-42 11H42"),
  ...[-30, 30].map((x) =>
    group(
      line(EBONY, 2, `M${x} 11v13`),
      disc(COPPER, x, 29, 8),
      line(GILT, 1, circle(x, 29, 5), 0.6),
    ),
  ),
  line(IVORY, 2, "M-7 26c-4-5 4-7 0-12M1 24c-4-5 4-9 0-15M9 26c-4-5 4-7 0-12", 0.85),
  mirrored(line(BRASS, 2, "M14 39h5v4h-5")),
  lit(COPPER, "M0 28h2v3q10 0 14 4l-2 1v13q0 3-3 3H0z", 0.22),
  line(EBONY, 0.8, "M-14 36H14"),
  lit("#2b2a30", "M0 54H33V86l2 5H28l-2-4H0z", 0.35),
  box(STEEL, -36, 52, 72, 4, 1),
  beads(BRASS, 3, 7, "M-25 60H26"),
  mirrored(line(BRASS, 1.2, "M3 65H28V82H3z")),
  dashes(FLAME, 9, "3 1.5", "M-23.7 73.5H-7"),
  line(GILT, 2, "M10 71H21"),
);
