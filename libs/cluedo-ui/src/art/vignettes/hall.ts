import {
  box,
  BRASS,
  circle,
  CRIMSON,
  disc,
  EBONY,
  group,
  INK,
  IVORY,
  line,
  MIDNIGHT,
  mirrored,
  OXBLOOD,
  PARCHMENT,
  shape,
  times,
  whole,
  type Drawing,
} from "@parlour/ui/art";
import { chequers, interior } from "./interior";

export const HALL: Drawing = interior(
  "#b9a57c",
  IVORY,
  chequers(INK),
  whole(MIDNIGHT, "M0 5C9 5 15 11 15 20V36H0z"),
  mirrored(line(BRASS, 1.2, "M0 5C9 5 15 11 15 20V36M0 5V36M0 22H15M0 22 10 10")),
  ...times(7, (step) => {
    const [half, top] = [16 + step * step * 0.42 + step, 36 + step * 7];
    return group(
      box(PARCHMENT, -half, top, 2 * half, 7.2),
      box(IVORY, -half, top, 2 * half, 2.5),
      box(OXBLOOD, -half * 0.55, top, half * 1.1, 7.2),
      box(CRIMSON, -half * 0.55, top, half * 1.1, 2.5),
    );
  }),
  mirrored(
    line(EBONY, 2.6, "M17 25C18 44 26 58 38 66"),
    line(EBONY, 1.1, "M17 26V42M21 44V57M26 54V67M32 61V76"),
    box(EBONY, 35, 62, 6, 25, 1),
    shape(IVORY, circle(38, 56, 9), 0.35),
    disc(IVORY, 38, 57, 5),
  ),
);
