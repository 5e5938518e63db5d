import { at, box, dashes, disc, group, INK, line, times, type Drawing } from "@parlour/ui/art";

type Bounds = readonly [x: number, y: number, width: number, height: number];

const LAMPLIGHT = group(...times(5, (ring) => disc("#ffd98a06", 0, 0, 50 + ring * 17)));

/** A floor of one colour, with a pattern about its centre that is cut off at its edges. */
export function floor([x, y, width, height]: Bounds, colour: string, pattern: Drawing): Drawing {
  return (
    <svg x={x} y={y} width={width} height={height}>
      {box(colour, 0, 0, width, height)}
      {at([width / 2, height / 2], pattern, LAMPLIGHT)}
    </svg>
  );
}

/** Parallel lines across any floor, every other one pushed along by `stagger`. */
function courses(gap: number, stagger: number): string {
  return times(
    Math.ceil(420 / gap),
    (row) => `M${(row % 2) * stagger - 260} ${row * gap - 210}H220`,
  ).join("");
}

export function tiles(colour: string, size: number, degrees: number): Drawing {
  return at([0, 0, degrees], dashes(colour, size, `${size}`, courses(size, size)));
}

export function planks(degrees: number): Drawing {
  return at(
    [0, 0, degrees],
    dashes("#ffffff0b", 14, "70 50", courses(14, 45)),
    line(INK, 1, courses(14, 0).replaceAll("H", "m0 7H"), 0.4),
  );
}

export function chevrons(colour: string): Drawing {
  return line(
    colour,
    7,
    times(16, (row) => `M-180 ${row * 20 - 160}${"l20 14 20-14".repeat(9)}`).join(""),
  );
}

export function scallops(colour: string): Drawing {
  const row = (index: number): string =>
    `M${(index % 2) * 14 - 168} ${index * 14 - 84}${"a14 14 0 0 1 28 0".repeat(12)}`;
  return line(colour, 2, times(14, row).join(""));
}
