import { itemAt, range, type Seat } from "@parlour/engine";
import { GOAL, type NoxContext } from "@parlour/nox";
import { Icon, SeatName } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { Words } from "./words";

/** Earlier rounds are in the log. */
const ROUNDS_SHOWN = { roomy: 6, narrow: 3 };

interface StandingsProps {
  readonly context: NoxContext;
  readonly words: Words;
  /** A round is being scored just now, so the bars are seen to grow. */
  readonly isCounting?: boolean;
}

/** Every player's rounds and total, the leader first. */
export function Standings({ context, words, isCounting }: StandingsProps): ReactNode {
  const { t } = words;
  const { totals, rounds, winners } = context;
  const order = range(context.seats).sort((a, b) => itemAt(totals, b) - itemAt(totals, a));
  const sumOf = (seat: Seat, shown: number): string =>
    [
      ...(rounds.length > shown ? ["…"] : []),
      ...rounds.slice(-shown).map((points) => points[seat]),
    ].join(" + ");
  return (
    <table aria-label={t("scores.title")} className="w-full text-left text-sm tv:text-2xl">
      <thead className="sr-only">
        <tr>
          <th scope="col">{t("scores.player")}</th>
          <th scope="col">{t("scores.total")}</th>
        </tr>
      </thead>
      <tbody>
        {order.map((seat) => (
          <tr key={seat}>
            <th
              scope="row"
              className="w-full max-w-0 py-1 font-normal sideways:py-0.5 wide:py-[clamp(0.125rem,2vh-0.6875rem,0.375rem)] tv:py-1.5 cramped:py-0.5! cramped:leading-tight"
            >
              <div className="@container flex items-center justify-between gap-x-2">
                <span
                  className={clsx(
                    "flex min-w-0 items-center gap-1.5",
                    words.isYou(seat) ? "font-bold" : "font-medium",
                  )}
                >
                  {winners.includes(seat) && (
                    <Icon name="crown" className="size-[1.2em] fill-brass! text-brass-dark" />
                  )}
                  <SeatName name={words.name(seat)} among={words.table.seats} />
                </span>
                {rounds.length > 1 && (
                  <span className="shrink-0 text-[0.85em] text-muted">
                    <span className="sr-only">{t("scores.byRound")} </span>
                    <span className="@max-[18em]:hidden">{sumOf(seat, ROUNDS_SHOWN.roomy)}</span>
                    <span className="@min-[18em]:hidden">{sumOf(seat, ROUNDS_SHOWN.narrow)}</span>
                  </span>
                )}
              </div>
              <div className="mt-1 h-1 rounded-full bg-line cramped:mt-0.5 cramped:h-0.75 tv:h-2">
                <div
                  className={clsx(
                    "h-full rounded-full bg-accent",
                    isCounting && "transition-[width] duration-1500",
                  )}
                  style={{ width: `${(100 * itemAt(totals, seat)) / Math.max(GOAL, ...totals)}%` }}
                />
              </div>
            </th>
            <td className="pl-2 text-right font-display text-[1.6em] leading-none font-bold">
              <span className="inline-block min-w-[1.6em]">{totals[seat]}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
