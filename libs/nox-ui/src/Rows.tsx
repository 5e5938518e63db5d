import { itemAt, range, type Seat } from "@parlour/engine";
import { FULL_ROW } from "@parlour/nox";
import { useLayout, useSize } from "@parlour/ui";
import clsx from "clsx";
import { useRef, type ReactNode } from "react";
import { arrange, type Arrangement } from "./arrangement";
import { placeAttributes, steerFocus } from "./focus";
import { RowPlace } from "./RowPlace";
import { isFaceUp, RowPlate, type PlateShape } from "./RowPlate";
import { RowScore } from "./RowScore";
import type { NoxView } from "./view";

/** A card lower than this shows its gentleman's emblem, and not all of him. */
const SMALL_CARD_PX = 68;

/** A card narrower than this has room for one sign on its tag. */
const NARROW_CARD_PX = 50;

/** A head beside cards of this height has room for a full plate and a large score. */
const TALL_HEAD_PX = 125;

const HEADS: Record<PlateShape, string> = {
  full: "flex flex-col justify-between",
  slim: "@container flex w-0 min-w-full justify-between gap-2",
  name: "grid grid-cols-[minmax(0,1fr)_auto] content-evenly items-center",
};

interface SeatRowProps {
  readonly view: NoxView;
  readonly seat: Seat;
  readonly arrangement: Arrangement;
}

function SeatRow({ view, seat, arrangement }: SeatRowProps): ReactNode {
  const { beside, head, cardWidth, cardHeight, gap, padding } = arrangement;
  const { context } = view.state;
  const besideShape = cardHeight >= TALL_HEAD_PX ? "full" : "name";
  const shape = beside ? besideShape : "slim";
  const hand = view.holder === seat ? undefined : view.hands[seat];
  const stacks = itemAt(context.rows, seat).length;
  const lastRound = context.rounds.at(-1);
  const recalls = lastRound && stacks === 0 && !view.isScored && !view.choice.picked;
  return (
    <div
      role="group"
      aria-label={view.words.row(seat)}
      className={clsx(
        "flex gap-(--gap) rounded-lg wide:rounded-2xl",
        !beside && "flex-col",
        "ring-inset",
        view.words.isYou(seat)
          ? "bg-black/25 ring-1 ring-brass/50"
          : "wide:bg-black/8 wide:ring-1 wide:ring-brass/15",
      )}
      style={{ padding }}
    >
      <div
        className={clsx("contain-size", HEADS[shape])}
        style={beside ? { width: head, height: cardHeight } : { height: head }}
      >
        <RowPlate
          state={view.state}
          seats={view.seats}
          animated={view.animated}
          words={view.words}
          seat={seat}
          hand={hand}
          shape={shape}
        />
        <RowScore
          state={view.state}
          animated={view.animated}
          isScored={view.isScored}
          words={view.words}
          seat={seat}
          aimed={view.choice.aimed?.row === seat ? view.choice.aimed : undefined}
          shape={shape}
          isBesideCards={shape === "name" && hand !== undefined && isFaceUp(hand)}
        />
      </div>
      <div className="relative flex gap-(--gap)">
        {range(FULL_ROW).map((index) => (
          <RowPlace
            key={index}
            view={view}
            seat={seat}
            index={index}
            small={cardHeight < SMALL_CARD_PX}
            narrow={cardWidth < NARROW_CARD_PX}
          />
        ))}
        {view.isPlaying && stacks < FULL_ROW - 1 && (
          // A card dropped on any later empty place starts a stack too.
          <span
            data-guarded={false}
            {...placeAttributes({ row: seat, onto: null })}
            className="absolute inset-y-0 right-0"
            style={{ left: (stacks + 1) * (cardWidth + gap) - gap }}
          />
        )}
        {recalls && (
          <p className="pointer-events-none absolute top-1/2 left-1/2 -translate-1/2 rounded-full bg-baize-dark px-3 py-0.5 text-xs whitespace-nowrap text-ivory-dark wide:text-sm tv:text-xl">
            {view.words.t("row.lastRound", { points: itemAt(lastRound, seat) })}
          </p>
        )}
      </div>
    </div>
  );
}

/** The table's top, with every seat's row as large as will fit. */
export function Rows({ view }: { readonly view: NoxView }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const isWide = useLayout() === "wide";
  const { seats } = view.state.context;
  const screen = isWide ? (view.tv ? "tv" : "wide") : "phone";
  const arrangement =
    size.width > 0 ? arrange(size.width, size.height, seats, screen, view.isUntimed) : undefined;
  const measures = arrangement && {
    "--card-width": `${arrangement.cardWidth}px`,
    "--card-height": `${arrangement.cardHeight}px`,
    "--card-radius": `${arrangement.cardWidth * 0.09}px`,
    "--gap": `${arrangement.gap}px`,
    gridTemplateColumns: `repeat(${arrangement.columns}, auto)`,
  };
  return (
    <div className="wood absolute inset-0 select-none phone:py-0.5 sideways:rounded-r-xl sideways:pr-0.5 wide:rounded-3xl wide:p-2.5 wide:shadow-lifted tv:shadow-none">
      <div className="baize relative size-full ring-1 ring-brass-dark sideways:rounded-r-xl wide:rounded-2xl">
        <div
          ref={ref}
          role="group"
          aria-label={view.words.t("rows")}
          onKeyDown={(event) =>
            view.isPlaying && steerFocus(event, view.choice.picked ? "[data-lit]" : "button")
          }
          className="nox-rows absolute inset-x-0.5 inset-y-0 grid place-content-evenly wide:inset-x-1 wide:inset-y-2"
          style={measures}
        >
          {arrangement &&
            range(seats).map((seat) => (
              <SeatRow key={seat} view={view} seat={seat} arrangement={arrangement} />
            ))}
        </div>
      </div>
    </div>
  );
}
