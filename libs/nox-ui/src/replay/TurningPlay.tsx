import { itemAt, type Seat } from "@parlour/engine";
import type { Play, ReviewedPlay } from "@parlour/nox";
import { Button, Icon, useKitText, useLocale, type ReviewProps, type SeatView } from "@parlour/ui";
import { SeatSign, TryAgain } from "@parlour/ui/plot";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { CardFace } from "../CardFace";
import { useText } from "./messages";
import { describePlay } from "./remarks";
import { SEAT_COLOURS } from "./rounds";

/** Chances are estimates, so a smaller gap than this says nothing of who chose better. */
const CLOSE = 0.03;

export function Numeral({ index }: { readonly index: number }): ReactNode {
  return (
    <span className="brass grid size-4.5 shrink-0 place-items-center rounded-full text-xs leading-none font-bold ring-1 ring-house-900">
      {index + 1}
    </span>
  );
}

/** The card played, half over the one that it covered. */
function Cards({ play: { card, onto } }: { readonly play: Play }): ReactNode {
  return (
    <span className="flex w-16 shrink-0 justify-center">
      {onto !== null && (
        <span className="relative mt-2 -mr-2 h-11 w-8 -rotate-6 opacity-70">
          <CardFace small card={onto} />
        </span>
      )}
      <span className="relative h-14 w-10 rotate-3">
        <CardFace small card={card} />
      </span>
    </span>
  );
}

interface TurningPlayProps extends Pick<ReviewProps, "onShow"> {
  readonly point: ReviewedPlay;
  readonly index: number;
  readonly seats: readonly SeatView[];
  /** The table shows the moment before it or after it. */
  readonly isNow: boolean;
}

export const TurningPlay = memo(function TurningPlay(props: TurningPlayProps): ReactNode {
  const { point, index, seats, isNow, onShow } = props;
  const t = useText();
  const kit = useKitText();
  const locale = useLocale();
  const { event, round, seat, standIn, play, before, after, hard } = point;
  const nameOf = (of: Seat): string => itemAt(seats, of).name;
  const change = (of: Seat): number => itemAt(after, of) - itemAt(before, of);
  const [rival = seat] = [...seats.keys()]
    .filter((other) => other !== seat)
    .sort((left, right) => Math.abs(change(right)) - Math.abs(change(left)));
  const names = seats.map(({ name }) => name);
  const describe = (made: Play): string => describePlay(made, seat, names, "ownRow", locale);
  const gain = itemAt(hard.after, seat) - itemAt(after, seat);
  const verdict = Math.abs(gain) < CLOSE ? "close" : gain > 0 ? "better" : "worse";

  return (
    <li
      aria-current={isNow ? "step" : undefined}
      className={clsx("rounded-lg border bg-raised text-sm leading-snug", isNow && "border-accent")}
    >
      <div className="flex flex-col gap-2 p-3">
        <h3 className="flex items-center gap-2 text-base font-semibold">
          <Numeral index={index} />{" "}
          <bdi className="truncate">
            {standIn ? kit("own.standInTitle", { name: nameOf(seat) }) : nameOf(seat)}
          </bdi>{" "}
          <span className="ml-auto shrink-0 text-sm font-normal text-muted">
            {t("round", { round: round + 1 })}
          </span>
        </h3>
        <div className="flex items-center gap-3">
          <Cards play={play} />
          <div className="min-w-0 flex-1">
            <p className="mb-1 wrap-anywhere">{describe(play)}</p>
            <ul>
              {[seat, rival].map((of) => (
                <li key={of} className="flex items-center gap-1.5">
                  <SeatSign seat={of} colour={itemAt(SEAT_COLOURS, of)} />
                  <bdi className="truncate">{nameOf(of)}</bdi>{" "}
                  <span
                    className={clsx(
                      "ml-auto shrink-0 font-semibold tabular-nums",
                      change(of) < 0 ? "text-alarm" : "text-good",
                    )}
                  >
                    {t("plays.change", { before: itemAt(before, of), after: itemAt(after, of) })}
                  </span>
                </li>
              ))}
            </ul>
          </div>
        </div>
        <p className="flex gap-2 rounded-md bg-house-950/50 p-2 wrap-anywhere text-muted">
          <Icon name={hard.agrees ? "check" : "bot"} className="size-5 text-accent" />
          {hard.agrees
            ? t("plays.agrees")
            : t(`plays.${verdict}`, {
                play: describe(hard.play),
                chance: itemAt(hard.after, seat),
              })}
        </p>
      </div>
      <div className="grid grid-cols-2 border-t">
        <Button variant="quiet" className="px-2!" onClick={() => onShow(event, seat)}>
          {t("plays.before")}
        </Button>
        <Button variant="quiet" className="px-2!" onClick={() => onShow(event + 1)}>
          {t("plays.after")}
        </Button>
        <TryAgain at={event} seat={seat} className="col-span-2" />
      </div>
    </li>
  );
});
