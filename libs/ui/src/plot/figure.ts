export interface Reading {
  readonly at: number;
  readonly value: number;
}

export interface Labelled {
  readonly at: number;
  readonly label: string;
}

/** One line a seat, over the length of a game. */
export interface Figure {
  readonly label: string;
  /** By seat, each in rising order of moment. A value holds until the next reading. */
  readonly lines: readonly (readonly Reading[])[];
  readonly colours: readonly string[];
  /** The lines stop at this moment. */
  readonly until: number;
  /** Values change by leaps, so the lines are stairs and not slopes. */
  readonly isStepped: boolean;
  /** How high a value stands, from 0 to 1. */
  readonly height: (value: number) => number;
  readonly format: (value: number) => string;
  /** The values that get a rule across the plot. */
  readonly levels: readonly number[];
  /** What the ticks count. */
  readonly axis: string;
  /** Named stretches of the game, such as rounds, each at its first moment. */
  readonly ticks: readonly Labelled[];
  /** The moments that the figure lists as a table. */
  readonly rows: readonly Labelled[];
  readonly nameMoment: (at: number) => string;
}

/** More readings than this would fall on the same pixels. */
const COLUMNS = 400;

export function valueAt(line: readonly Reading[], at: number): number {
  return (line.findLast((reading) => reading.at <= at) ?? line[0])?.value ?? 0;
}

/** At most `most` of the items, evenly spread, from the first. */
export function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const every = Math.ceil(items.length / most);
  return items.filter((_, index) => index % every === 0);
}

/** Rising places from 0 to 1, moved just enough for each to stand `gap` from the next. */
export function spread(places: readonly number[], gap: number): number[] {
  let last = -gap;
  return places.map((place, index) => {
    last = Math.min(Math.max(place, last + gap), 1 - gap * (places.length - 1 - index));
    return last;
  });
}

/** A line as a path in a box of 100 by 100, whose width is `end` events. */
export function pathOf(
  line: readonly Reading[],
  figure: Pick<Figure, "until" | "isStepped" | "height">,
  end: number,
): string {
  const { until, isStepped, height } = figure;
  const columns = new Map<number, Reading>();
  for (const reading of line) {
    if (reading.at <= until) columns.set(Math.ceil((COLUMNS * reading.at) / end), reading);
  }
  const steps = Array.from(columns.values(), ({ at, value }, index) => {
    const [x, y] = [((100 * at) / end).toFixed(2), (100 - 100 * height(value)).toFixed(2)];
    if (index === 0) return `M${x} ${y}`;
    return isStepped ? `H${x}V${y}` : `L${x} ${y}`;
  });
  return steps.length === 0 ? "" : `${steps.join("")}H${((100 * until) / end).toFixed(2)}`;
}
