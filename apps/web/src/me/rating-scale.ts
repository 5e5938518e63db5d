import { range } from "@parlour/engine";

const STEPS = [25, 50, 100, 200, 250];
const LONGEST_STEP = 500;
const MOST_STEPS = 4;
/** Keeps the line off the plot's edges. */
const MARGIN = 5;

export interface RatingScale {
  readonly levels: readonly number[];
  /** From 0 to 1. */
  readonly height: (rating: number) => number;
}

/** A few round figures that enclose these ratings. */
export function scaleOf(ratings: readonly number[]): RatingScale {
  const [least, most] = [Math.min(...ratings) - MARGIN, Math.max(...ratings) + MARGIN];
  const stepsOf = (step: number): number => Math.ceil(most / step) - Math.floor(least / step);
  const step = STEPS.find((each) => stepsOf(each) <= MOST_STEPS) ?? LONGEST_STEP;
  const bottom = Math.floor(least / step) * step;
  return {
    levels: range(stepsOf(step) + 1).map((index) => bottom + index * step),
    height: (rating) => (rating - bottom) / (stepsOf(step) * step),
  };
}
