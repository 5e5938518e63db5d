import { itemAt, type Seat } from "@parlour/engine";
import { FULL_ROW, topOf } from "@parlour/nox";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { CardFace } from "./CardFace";
import { placeAttributes } from "./focus";
import { landingOf } from "./motion";
import { outcomeOf } from "./outcome";
import { ScoreTag } from "./ScoreTag";
import { StackView } from "./StackView";
import type { NoxView } from "./view";

interface RowPlaceProps {
  readonly view: NoxView;
  readonly seat: Seat;
  readonly index: number;
  readonly small: boolean;
  /** Too narrow for a tag with two signs. */
  readonly narrow: boolean;
}

const FILL = "absolute inset-0 rounded-(--card-radius)";

interface OutlineProps {
  readonly isLast: boolean;
  /** Without its ornament, as something is drawn on it. */
  readonly isBare: boolean;
}

const Outline = memo(function Outline({ isLast, isBare }: OutlineProps): ReactNode {
  return (
    <span
      className={clsx(
        "grid size-full place-items-center rounded-(--card-radius) border bg-black/10 text-brass/45",
        isLast ? "border-dashed border-brass/55" : !isBare && "nox-vacancy",
      )}
    >
      {isLast && !isBare && <Icon name="flag" className="size-2/5" />}
    </span>
  );
});

/** One of a row's six places: its outline on the baize, and any stack or lit choice that is there. */
export function RowPlace({ view, seat, index, small, narrow }: RowPlaceProps): ReactNode {
  const { state, animated, choice, words, latest } = view;
  const row = itemAt(state.context.rows, seat);
  const stack = row[index];
  const place = { row: seat, onto: stack ? topOf(stack) : null };
  const isOpen = index <= row.length;
  const play = isOpen ? choice.playAt(place) : undefined;
  const outcome = play && outcomeOf(state.context, play);
  const aimed =
    isOpen && choice.aimed?.row === seat && choice.aimed.onto === place.onto
      ? choice.aimed
      : undefined;
  const isUnlit = choice.canPlay && choice.picked !== undefined && !play;

  const event = animated?.event;
  const landing =
    animated && event?.type === "played" && event.row === seat
      ? landingOf(event, animated.before)
      : undefined;
  const isLanding = landing?.card === place.onto;
  const isClosing = landing?.twin !== undefined && index >= landing.place;
  const swept = event?.type === "dealt" ? animated?.before.context.rows[seat]?.[index] : undefined;

  return (
    <div
      // Watched before a card is picked, so that a quick player finds an unchanged place ready.
      data-guarded={view.isPlaying && isOpen ? choice.picked !== undefined : undefined}
      data-meaning={place.onto ?? "new stack"}
      className="relative h-(--card-height) w-(--card-width) shrink-0 contain-size"
    >
      <Outline isLast={index === FULL_ROW - 1} isBare={play !== undefined} />
      {swept && (
        <span data-piece="swept" className={clsx(FILL, "opacity-0")}>
          <CardFace card={topOf(swept)} small={small} />
        </span>
      )}
      {(stack ?? play ?? aimed) && (
        <button
          type="button"
          disabled={view.tv}
          aria-label={
            play && outcome
              ? words.play(play, outcome)
              : stack
                ? words.stack(stack)
                : words.t("prompt.sending")
          }
          aria-disabled={isUnlit || undefined}
          tabIndex={play || !view.isPlaying || (index === 0 && !choice.picked) ? 0 : -1}
          {...placeAttributes(place)}
          data-lit={play && ""}
          data-piece={clsx(isClosing && "closing", `counted-${index}`)}
          onClick={() => (stack && !choice.picked ? view.lookThrough(stack) : view.playOn(place))}
          onPointerEnter={({ pointerType }) => pointerType !== "touch" && choice.aim(place)}
          onPointerLeave={() => choice.aim(undefined)}
          onFocus={({ target }) => target.matches(":focus-visible") && choice.aim(place)}
          onBlur={() => choice.aim(undefined)}
          className={clsx(
            FILL,
            "outline-offset-3 focus-visible:z-10 focus-visible:outline-3",
            isLanding ? "z-20" : play ? "z-10" : "z-1",
          )}
        >
          {stack && (
            <StackView stack={stack} small={small} landing={isLanding ? landing : undefined} />
          )}
          {isUnlit && <span className={clsx(FILL, "bg-house-950/40")} />}
          {play && (
            <span
              className={clsx(
                FILL,
                "grid place-items-center pb-3 text-brass-light shadow-[0_0_0_2px_var(--color-brass-light),0_0_14px_var(--color-brass)]",
                !stack && "bg-brass/25",
              )}
            >
              {!stack && <Icon name="plus" className="size-2/5" />}
            </span>
          )}
          {aimed && (
            <span
              className={clsx(
                FILL,
                "pointer-events-none rotate-3 shadow-piece wide:-translate-y-[7%]",
              )}
            >
              <CardFace card={aimed.card} small={small} />
            </span>
          )}
          {outcome && <ScoreTag outcome={outcome} narrow={narrow} />}
          {stack && !play && latest?.row === seat && latest.onto === place.onto && (
            <span className="absolute -top-0.5 -left-0.5 size-2 rotate-45 bg-brass-light ring-1 ring-ink wide:size-3" />
          )}
          {isLanding && landing.twin !== undefined && (
            <span
              aria-hidden
              data-piece="clack"
              className={clsx(
                "pointer-events-none absolute top-2/5 -rotate-6 rounded-md border-2 border-brass-light bg-oxblood px-[0.35em] font-display text-[calc(var(--card-width)*0.42)] leading-snug font-black text-white opacity-0 shadow-lifted",
                index === 0 ? "left-0" : "left-1/2 -translate-x-1/2",
              )}
            >
              {words.t("clack")}
            </span>
          )}
        </button>
      )}
      {index === row.length && choice.canPlay && !choice.picked && (
        <span aria-hidden className={FILL} onClick={() => view.playOn(place)} />
      )}
    </div>
  );
}
