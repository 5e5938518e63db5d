import type { NoxEvent } from "@parlour/nox";
import type { Translator } from "@parlour/ui";
import type { Figure } from "@parlour/ui/plot";
import type { en } from "./messages";

/** Not the suits' blue, green and orange at full strength: a seat has no suit. */
export const SEAT_COLOURS = ["#f0c65a", "#6fc3f5", "#f58c8c", "#8fdc9a", "#c9a2f5", "#f4ecd8"];

/** What both of Nox's plots have alike: the rounds so far, along the bottom and as the table's rows. */
export function byRounds(
  events: readonly NoxEvent[],
  until: number,
  t: Translator<typeof en>,
): Pick<Figure, "colours" | "until" | "axis" | "ticks" | "rows" | "nameMoment"> {
  const deals: number[] = [];
  for (let index = 0; index < until; index++)
    if (events[index]?.type === "dealt") deals.push(index);
  return {
    colours: SEAT_COLOURS,
    until,
    axis: t("axis"),
    ticks: deals.map((at, round) => ({ at, label: String(round + 1) })),
    rows: deals.map((_, round) => ({
      at: deals[round + 1] ?? until,
      label: t("round", { round: round + 1 }),
    })),
    nameMoment: (at) =>
      t("round", {
        round:
          Math.max(
            0,
            deals.findLastIndex((deal) => deal < at),
          ) + 1,
      }),
  };
}
