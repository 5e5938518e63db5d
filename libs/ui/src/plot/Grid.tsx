import type { ReactNode } from "react";
import { thinned, type Figure } from "./figure";

const MOST_TICKS = 8;

interface GridProps {
  readonly figure: Pick<Figure, "height" | "format" | "levels" | "axis" | "ticks">;
  readonly end: number;
}

/** The rules behind a plot's lines. Their labels stand outside it, to the left and below. */
export function Grid({ figure, end }: GridProps): ReactNode {
  const { height, format, levels, axis, ticks } = figure;
  return (
    <>
      {levels.map((value) => (
        <div
          key={value}
          className="absolute inset-x-0 border-t border-ivory/10"
          style={{ bottom: `${100 * height(value)}%` }}
        >
          <span className="absolute right-full mr-1.5 -translate-y-1/2 whitespace-nowrap">
            {format(value)}
          </span>
        </div>
      ))}
      <span className="absolute top-full right-full mt-3 mr-2.5 text-accent">{axis}</span>
      {thinned(ticks, MOST_TICKS).map(({ at, label }) => (
        <div
          key={at}
          className="absolute inset-y-0 border-l border-ivory/10"
          style={{ left: `${(100 * at) / end}%` }}
        >
          <span className="absolute top-full mt-3 -translate-x-1/2">{label}</span>
        </div>
      ))}
    </>
  );
}
