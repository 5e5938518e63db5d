import {
  at,
  beads,
  BRASS,
  disc,
  GILT,
  group,
  INK,
  IVORY,
  line,
  lit,
  MIDNIGHT,
  mirrored,
  OXBLOOD,
  shape,
  SILVER,
  STEEL,
  whole,
} from "@parlour/ui/art";
import { eyes, head } from "./face";

const OLIVE = { skin: "#eec49a", shade: "#c9936a" };
const TEAL = "#2cb5ab";

const FEATHER = group(
  shape(TEAL, "M0 0C-9-12-7-21 0-25 7-21 9-12 0 0"),
  disc(GILT, 0, -16, 3.6, 4.6),
  disc(MIDNIGHT, 0, -15.4, 2, 2.6),
);

export const PEACOCK = group(
  lit(MIDNIGHT, "M0 78H20q22 2 26 23H0z"),
  whole(OLIVE.skin, "M0 70H6q1 7 12 8L0 101z"),
  mirrored(
    beads(STEEL, 15, -8, "M21 74c14 4 6 18-6 27"),
    beads(SILVER, 13, -6, "M22 72c15 4 7 18-5 27"),
    beads(IVORY, 8, -2.5, "M23 70c16 4 9 17-2 26"),
    disc("#7a3a22", 18, 44, 6, 9),
  ),
  head(OLIVE, "M0 24H17.5V48C17.5 60 9 72 0 72z", 6.5),
  beads(IVORY, 2.6, 0.1, "M-6.5 74q6.5 4 14 0M-6.5 77q6.5 4 14 0M-7.5 80q7.5 6 16 0"),
  lit(TEAL, "M0 84l3 4.5L0 94z"),
  eyes("#4f9fb5", -0.8, 4),
  mirrored(
    line("#5a2a18", 1, "M4 39.5Q8 33.5 14 38.5"),
    line(INK, 1, "M13 45l2-1.2"),
    shape("#d2604a44", "M16.5 50q-2 7-9 8 3-6 9-8"),
    line(BRASS, 0.8, "M19 52v5"),
    shape(GILT, "M19 55l3 5.5-3 4-3-4z"),
  ),
  line("#a56d49", 1, "M1.5 43l2 11L0 56.2l-3-1.7"),
  whole("#9c2743", "M0 60.4Q2.5 58.4 6.5 63 3 65.4 0 65.2z"),
  line(OXBLOOD, 0.8, "M-6.5 63Q0 61.2 6.5 63"),
  lit("#173f7d", "M0 13C17 11 27 24 22 45 19 34 8 33 0 29z", 0.3),
  mirrored(line(TEAL, 0.8, "M3 28c8 0 16 3 19 9M3 25c7-3 15-1 19 3M3 22q5-6 13-4", 0.7)),
  at([0, 27, -38, 0.9], FEATHER),
  at([0, 27, 38, 0.9], FEATHER),
  at([0, 27], FEATHER),
  disc(GILT, 0, 27, 4.4),
  disc(MIDNIGHT, 0, 27, 2.6),
);
