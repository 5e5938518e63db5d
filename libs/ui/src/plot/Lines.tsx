import { itemAt, range, type Seat } from "@parlour/engine";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { pathOf, valueAt, type Figure } from "./figure";
import { Grid } from "./Grid";
import { SeatSign } from "./SeatSign";

const SIGNS_A_LINE = 3;
/** Equal values would otherwise hide each other's lines. */
const SPREAD_PX = 1.5;

interface LinesProps {
  readonly figure: Figure;
  readonly end: number;
  /** The others fade. */
  readonly picked: Seat | undefined;
}

/** All of a plot that stays as it is while the moment moves. */
export const Lines = memo(function Lines({ figure, end, picked }: LinesProps): ReactNode {
  const { lines, colours, until, height } = figure;
  const across = (at: number): string => `${(100 * at) / end}%`;
  const up = (value: number): string => `${100 * height(value)}%`;
  const signMoments = (seat: Seat): number[] =>
    range(SIGNS_A_LINE)
      .map((nth) => (end * (nth + (seat + 0.5) / lines.length)) / SIGNS_A_LINE)
      .map((at) => (figure.isStepped ? at : (lines[seat]?.find((r) => r.at >= at)?.at ?? end)))
      .filter((at) => at <= until);

  return (
    <div
      aria-hidden
      className="absolute inset-0 text-xs text-muted tabular-nums will-change-transform"
    >
      <Grid figure={figure} end={end} />
      {lines.map((line, seat) => (
        <div
          key={seat}
          className={clsx(
            "absolute inset-0 transition-opacity",
            picked === seat ? "z-10" : picked !== undefined && "opacity-20",
          )}
          style={{ translate: `0 ${SPREAD_PX * (seat - (lines.length - 1) / 2)}px` }}
        >
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="size-full overflow-visible"
          >
            <path
              d={pathOf(line, figure, end)}
              fill="none"
              stroke={colours[seat]}
              strokeWidth={picked === seat ? 2.5 : 1.75}
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
            />
          </svg>
          {signMoments(seat).map((at, nth) => (
            <SeatSign
              key={nth}
              seat={seat}
              colour={itemAt(colours, seat)}
              className="absolute z-10 -translate-x-1/2 translate-y-1/2"
              style={{ left: across(at), bottom: up(valueAt(line, at)) }}
            />
          ))}
        </div>
      ))}
    </div>
  );
});
