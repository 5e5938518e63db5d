import {
  box,
  BRASS,
  CRIMSON,
  dashes,
  disc,
  GILT,
  group,
  IVORY,
  line,
  lit,
  mirrored,
  OAK,
  OXBLOOD,
  PARCHMENT,
  shape,
  SILVER,
  STEEL,
  TEAK,
  whole,
  type Drawing,
} from "@parlour/ui/art";
import { interior } from "./interior";

export const DINING: Drawing = interior(
  "#2e6468",
  TEAK,
  line(BRASS, 1.5, "M0 0V10"),
  shape(GILT, "M-16 16H16L34 58H-34z", 0.14),
  ...[2, 1, 0].map((tier) =>
    group(
      box(BRASS, tier * 6 - 19, 9 + tier * 6, 38 - tier * 12, 7, 1),
      dashes(IVORY, 5, "2 1", `M${tier * 6 - 17.5} ${13.5 + tier * 6}h${36 - tier * 12}`),
    ),
  ),
  mirrored(
    shape(OAK, "M27 38C27 27 45 27 45 38V95H42V80H30V95H27z"),
    box(OXBLOOD, 29.5, 33, 13, 28, 6),
  ),
  lit(PARCHMENT, "M0 68H43l2 20q-8 4-15 0-8 4-15 0-8 4-15 0z", 0.1),
  whole(IVORY, "M0 58H35l8 12H0z"),
  whole(OXBLOOD, "M0 70H11V88L0 95z"),
  disc(BRASS, 0, 38, 3),
  lit(SILVER, "M0 40C13 40 20 50 20 62H0z", 0.3),
  line("#fff", 1.6, "M-15 56q1-8 8-11"),
  line(BRASS, 3, "M-22 63.5H22"),
  mirrored(
    shape(CRIMSON, "M26 52h8q0 7-4 7t-4-7"),
    line(SILVER, 1.2, "M26 48v4q0 7 4 7t4-7v-4z"),
    line(STEEL, 1.2, "M30 59v6M27 65.5h6"),
  ),
);
