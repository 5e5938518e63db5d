import type { Colour } from "@parlour/nox";
import {
  beads,
  box,
  circle,
  disc,
  GILT,
  group,
  IVORY,
  line,
  Picture,
  shape,
  type Drawing,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";
import { SKULL_COLOURS } from "./colours";

/** A pale rim keeps the shape clear on any ground. */
function emblem(colour: Colour, d: string, ...details: Drawing[]): Drawing {
  return group(line(IVORY, 10, d), shape(SKULL_COLOURS[colour], d), ...details);
}

const CHAIN = "M26 48C48 64 40 90 14 88";

export const EMBLEMS: Readonly<Record<Colour, Drawing>> = {
  blue: emblem(
    "blue",
    "M-30 12H30L26 70Q36 69 45 63 44 88 0 88T-45 63Q-36 69-26 70z",
    box(GILT, -26.5, 56, 53, 12),
  ),
  green: group(
    line(IVORY, 17, CHAIN),
    emblem(
      "green",
      circle(-9, 41, 35),
      disc("#bfe8cb", -9, 41, 23),
      line(SKULL_COLOURS.green, 5, "M-20 42l12-12"),
    ),
    beads(SKULL_COLOURS.green, 10, 0, CHAIN),
  ),
  orange: emblem(
    "orange",
    "M-44 22C-8 18-16 62 6 62V30H44V62C44 92 0 94-13 72-24 54-20 34-44 35z",
    box(GILT, 6, 38, 38, 9),
  ),
};

/** A gentleman's hat, monocle or pipe alone. */
export function SkullEmblem({
  colour,
  ...props
}: PictureProps & { readonly colour: Colour }): ReactElement {
  return <Picture {...props}>{EMBLEMS[colour]}</Picture>;
}
