import { itemAt, type Seat } from "@parlour/engine";
import type { Hand } from "@parlour/nox";
import { Icon, SeatPlate } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { CardChip } from "./CardFace";
import { CountUp } from "./RowScore";
import type { NoxView } from "./view";
import type { Words } from "./words";

interface HeldCardsProps {
  readonly hand: Hand;
  readonly seat: Seat;
  readonly words: Words;
}

export function isFaceUp(hand: Hand): boolean {
  return hand.length > 0 && !hand.includes(null);
}

function HeldCards({ hand, seat, words }: HeldCardsProps): ReactNode {
  const { t } = words;
  return (
    <span
      role="img"
      aria-label={
        isFaceUp(hand)
          ? t("row.holdsThese", { cards: words.cards(hand) })
          : t("row.holds", { count: hand.length })
      }
      data-piece={`hand-${seat}`}
      className={clsx(
        "flex h-[1.35em] min-w-[2em] shrink-0 items-center",
        isFaceUp(hand) ? "gap-[0.25em] px-px" : "justify-center -space-x-[0.5em]",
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
            <CardChip card={card} className="h-[1.15em] w-[1.3em]" />
          )}
        </span>
      ))}
    </span>
  );
}

/** A plate has two lines, or one, or only a name with the rest under it. */
export type PlateShape = "full" | "slim" | "name";

interface RowPlateProps extends Pick<NoxView, "state" | "seats" | "animated" | "words"> {
  readonly seat: Seat;
  /** Left out for the viewer's own cards, which lie under the table. */
  readonly hand: Hand | undefined;
  readonly shape: PlateShape;
}

/** Whose row it is, the cards that they hold, and their total. Picking a card changes none of it. */
export const RowPlate = memo(function RowPlate(props: RowPlateProps): ReactNode {
  const { state, seats, animated, words, seat, hand, shape } = props;
  const given = itemAt(seats, seat);
  // Only a table of bots has figures, so there the bot's mark can make room.
  const sitter = given.figure ? { ...given, bot: undefined } : given;
  const points = itemAt(state.context.totals, seat);
  const label = words.t("row.total", { total: points });
  const plate = {
    among: seats,
    acting: (state.value === "play" || state.value === "draw") && state.context.turn === seat,
    you: words.isYou(seat),
  };
  const held = hand && <HeldCards hand={hand} seat={seat} words={words} />;
  const total = (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={clsx(
        "flex items-center gap-0.5 font-semibold tabular-nums",
        // The name needs the room more, as a wide screen has the score pad in sight.
        sitter.figure && shape === "slim" && "wide:@max-[26rem]:hidden",
      )}
    >
      <Icon name="crown" className="size-[1.1em]" />
      <span>
        {animated?.event.type === "scored" ? (
          <CountUp from={itemAt(animated.before.context.totals, seat)} to={points} />
        ) : (
          points
        )}
      </span>
    </span>
  );

  if (shape !== "name") {
    const detail = (
      <div className="flex items-center gap-1.5 wide:gap-3">
        {held}
        {total}
      </div>
    );
    return <SeatPlate {...plate} seat={sitter} detail={detail} slim={shape === "slim"} />;
  }
  const isShown = hand && isFaceUp(hand);
  return (
    <>
      <SeatPlate
        {...plate}
        seat={{ ...sitter, badge: undefined }}
        slim
        className="col-span-2 phone:px-1 phone:py-[clamp(0px,var(--card-height)/4-10px,2px)]"
      />
      {/* The most needed come first, and what has no room wraps out of sight. */}
      <div className="flex h-[1.35em] flex-wrap items-center gap-x-[0.5em] gap-y-4 overflow-clip pl-0.5 text-xs leading-[1.35] text-ivory-dark wide:text-sm">
        {sitter.badge}
        {isShown && held}
        {total}
        {!isShown && held}
      </div>
    </>
  );
});
