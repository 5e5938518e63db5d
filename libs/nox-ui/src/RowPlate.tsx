import { itemAt, type Seat } from "@parlour/engine";
import { Icon, SeatPlate } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CardChip } from "./CardFace";
import { CountUp } from "./RowScore";
import type { NoxView } from "./view";

interface RowPlateProps {
  readonly view: NoxView;
  readonly seat: Seat;
  readonly slim: boolean;
}

/** Whose row it is, the cards that they hold, and their total. */
export function RowPlate({ view, seat, slim }: RowPlateProps): ReactNode {
  const { state, animated, words } = view;
  const { t } = words;
  const hand = itemAt(view.hands, seat);
  const total = itemAt(state.context.totals, seat);
  const isHidden = hand.length === 0 || hand.includes(null);
  const isTurn = (state.value === "play" || state.value === "draw") && state.context.turn === seat;
  const detail = (
    <div className="flex items-center gap-1.5 wide:gap-3">
      {view.holder !== seat && (
        <span
          role="img"
          aria-label={
            isHidden
              ? t("row.holds", { count: hand.length })
              : t("row.holdsThese", { cards: words.cards(hand) })
          }
          data-piece={`hand-${seat}`}
          className={clsx(
            "flex h-[1.35em] min-w-[2em] items-center",
            isHidden ? "-space-x-[0.5em] justify-center" : "gap-[0.25em]",
          )}
        >
          {hand.map((card, index) => (
            <span
              key={index}
              data-piece={clsx("held", index === hand.length - 1 && `newest-${seat}`)}
              className="z-10"
            >
              {card === null ? (
                <span
                  className="block h-[1.2em] w-[0.86em] origin-bottom rounded-xs border border-brass-light bg-house-900"
                  style={{ rotate: `${(index - (hand.length - 1) / 2) * 16}deg` }}
                />
              ) : (
                <CardChip card={card} className="h-[1.25em] w-[1.35em]" />
              )}
            </span>
          ))}
        </span>
      )}
      <span
        role="img"
        aria-label={t("row.total", { total })}
        title={t("row.total", { total })}
        className="flex items-center gap-0.5 font-semibold tabular-nums"
      >
        <Icon name="crown" className="size-[1.1em]" />
        {animated?.event.type === "scored" ? (
          <CountUp from={itemAt(animated.before.context.totals, seat)} to={total} />
        ) : (
          total
        )}
      </span>
    </div>
  );
  return (
    <SeatPlate
      seat={itemAt(view.seats, seat)}
      among={view.seats}
      acting={isTurn}
      you={words.isYou(seat)}
      detail={detail}
      slim={slim}
      className="min-w-0"
    />
  );
}
