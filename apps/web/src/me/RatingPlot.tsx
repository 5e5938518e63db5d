import type { ResultsSummary } from "@parlour/api";
import { itemAt } from "@parlour/engine";
import { Grid, MomentSlider, pathOf, Pin } from "@parlour/ui/plot";
import { useId, useState, type ReactNode } from "react";
import { useDayName } from "./dates";
import { useMeText } from "./messages";
import { Change, RatingNumber } from "./parts";
import { scaleOf } from "./rating-scale";

/** Where the days are named, as parts of the plot's width. */
const TICKS = [0.15, 0.5, 0.85];

/** One step for each rated game. The line is dashed for as long as the rating was provisional. */
export function RatingPlot({ history }: Pick<ResultsSummary, "history">): ReactNode {
  const t = useMeText();
  const dayOf = useDayName();
  const wash = useId();
  const [picked, setPicked] = useState<number>();
  const [hovered, setHovered] = useState<number>();
  const end = history.length;
  const ratings = [itemAt(history, 0).before, ...history.map(({ rating }) => rating)];
  const { levels, height } = scaleOf(ratings);
  const settled = history.filter(({ provisional }) => provisional).length;
  const line = (from: number, until: number): string => {
    const readings = ratings.map((value, at) => ({ at, value })).slice(from);
    return pathOf(readings, { until, height, isStepped: false }, end);
  };
  const gameAt = (at: number): (typeof history)[number] => itemAt(history, Math.max(at, 1) - 1);
  const ticks = TICKS.map((part) => Math.round(part * end))
    .filter((at) => at > 0 && at < end)
    .map((at) => ({ at, label: dayOf(gameAt(at).at) }))
    .filter(({ label }, index, all) => label !== all[index - 1]?.label);

  const chosen = Math.min(picked ?? end, end);
  const read = Math.min(hovered ?? chosen, end);
  const game = gameAt(read);
  const nameOf = (at: number): string =>
    t(at === 0 ? "rating.before" : "rating.after", {
      number: gameAt(at).games,
      day: dayOf(gameAt(at).at),
    });
  return (
    <figure
      data-coloured
      className="flex flex-1 flex-col forced-colors:bg-house-900 forced-colors:text-ivory"
    >
      <MomentSlider
        label={t("rating.plot")}
        valueText={`${nameOf(chosen)}: ${itemAt(ratings, chosen)}`}
        at={chosen}
        end={end}
        onSeek={setPicked}
        onHover={setHovered}
        className="mt-4 mr-1.5 mb-8 ml-10 min-h-32 flex-1 bg-house-950/50 wide:min-h-36"
      >
        <div
          aria-hidden
          className="absolute inset-0 text-xs whitespace-nowrap text-muted tabular-nums"
        >
          <Grid figure={{ levels, height, ticks, format: String, axis: "" }} end={end} />
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="absolute size-full overflow-visible text-accent"
          >
            <linearGradient id={wash} x2="0" y2="1">
              <stop stopColor="currentColor" stopOpacity={0.22} />
              <stop offset={1} stopColor="currentColor" stopOpacity={0} />
            </linearGradient>
            <path d={`${line(0, end)}V100H0z`} fill={`url(#${wash})`} />
            <g fill="none" stroke="currentColor" strokeWidth={2} strokeLinejoin="round">
              <path d={line(0, settled)} strokeDasharray="4 4" vectorEffect="non-scaling-stroke" />
              <path d={line(settled, end)} vectorEffect="non-scaling-stroke" />
            </g>
          </svg>
        </div>
        <Pin across={read / end} up={height(itemAt(ratings, read))}>
          <span className="brass block size-2.5 rotate-45 ring-2 ring-house-950" />
        </Pin>
      </MomentSlider>
      <figcaption className="flex justify-between gap-3 text-sm">
        <span className="truncate text-muted">{nameOf(read)}</span>
        <span className="shrink-0 tabular-nums">
          <RatingNumber rating={itemAt(ratings, read)} provisional={game.provisional} />{" "}
          {read > 0 && <Change by={game.rating - game.before} />}
        </span>
      </figcaption>
    </figure>
  );
}
