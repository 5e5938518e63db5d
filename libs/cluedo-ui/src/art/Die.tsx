import {
  at,
  box,
  BRASS,
  circle,
  disc,
  group,
  INK,
  IVORY,
  line,
  OXBLOOD,
  Picture,
  radial,
  type Drawing,
  type PictureProps,
} from "@parlour/ui/art";
import type { ReactElement } from "react";

interface Props extends PictureProps {
  readonly face: number;
  /** Whether this is the die that has the magnifying glass in place of its 1. */
  readonly glass?: boolean;
}

const CUBE = group(
  box("#b5a176", -48, 2, 96, 96, 19),
  box(IVORY, -48, 2, 96, 91, 19),
  line("#fff", 2.5, "M-41 26q0-17 17-17"),
);
const GLASS = group(
  line(OXBLOOD, 8, circle(-8, 40, 20)),
  line(OXBLOOD, 12, "M10 58 27 75"),
  line(BRASS, 3.5, "M-19 39q1-9 10-10"),
);

/** Pips come in opposite pairs, each from some face upwards; odd faces add the centre. */
const PAIRS = [
  { from: 2, x: 23, y: -23 },
  { from: 4, x: 23, y: 23 },
  { from: 6, x: 23, y: 0 },
];

function pips(face: number): Drawing {
  const pairs = PAIRS.filter(({ from }) => face >= from).map(({ x, y }) =>
    radial(2, disc(INK, x, y, 8.5)),
  );
  return at([0, 48], ...pairs, ...(face % 2 ? [disc(INK, 0, 0, face === 1 ? 11 : 8.5)] : []));
}

export function Die({ face, glass = false, ...props }: Props): ReactElement {
  return (
    <Picture {...props}>
      {CUBE}
      {glass && face === 1 ? GLASS : pips(face)}
    </Picture>
  );
}
