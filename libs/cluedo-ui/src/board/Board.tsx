import {
  endOf,
  isRoom,
  moverPlace,
  passageFrom,
  type CluedoCommand,
  type CluedoContext,
  type Place,
  type Triple,
  type Walk,
} from "@parlour/cluedo";
import { IconButton, say, useSize } from "@parlour/ui";
import clsx from "clsx";
import { memo, useMemo, useRef, type MouseEvent, type ReactNode, type SyntheticEvent } from "react";
import { CELL, ROOM_LAYOUT } from "../art/layout";
import { may } from "../choosing/decision";
import type { Wording } from "../words/wording";
import { BoardDescription } from "./BoardDescription";
import { moveView, useCamera, wholeView } from "./camera";
import { Deal, OpenEnvelope } from "./Cellar";
import { DestinationList } from "./DestinationList";
import { destinationAt, Destinations, Route } from "./Destinations";
import { centreOf, HEIGHT, moverSpot, placeAt, WIDTH } from "./geometry";
import { MansionLayer } from "./MansionLayer";
import { whyUnreachable } from "./obstacles";
import { Pieces, type AnimatedEvent } from "./Pieces";

/** Below this scale the rooms' names are written larger. */
const SMALL = 0.5;

interface BoardProps {
  readonly words: Wording;
  readonly context: CluedoContext;
  readonly envelope: Triple | null;
  readonly animated: AnimatedEvent | undefined;
  readonly legal: readonly CluedoCommand[];
  /** The walks that the viewer may choose from now. */
  readonly walks: readonly Walk[] | undefined;
  readonly preview: Place | undefined;
  readonly onPreview: (place: Place | undefined) => void;
  readonly onCommand: ((command: CluedoCommand) => void) | undefined;
  readonly isPhone: boolean;
  /** Goes into a margin beside the board, with its buttons, so that nothing lies on a lit place. */
  readonly margin: ReactNode;
}

export const Board = memo(function Board(props: BoardProps): ReactNode {
  const {
    words,
    context,
    envelope,
    animated,
    legal,
    walks,
    preview,
    onPreview,
    onCommand,
    isPhone,
    margin,
  } = props;
  const { t } = words;
  const ref = useRef<HTMLDivElement>(null);
  const frame = useSize(ref);
  const whole = wholeView(frame);
  const start = context.suspects.length > 0 ? moverPlace(context) : undefined;
  const close = useMemo(
    () =>
      isPhone && walks && frame.width > 0
        ? moveView(moverSpot(context), walks.map(endOf).map(centreOf), frame)
        : undefined,
    [isPhone, walks, context, frame],
  );
  const { view, isHeld, look } = useCamera(ref, frame, close ?? whole, walks);
  const isZoomed = view.scale > 1.01 * whole.scale;

  const litAt = (event: SyntheticEvent): Place | undefined => destinationAt(event, walks);
  const touch = (event: MouseEvent<HTMLElement>): void => {
    const to = litAt(event);
    const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
    const point = {
      x: ((event.clientX - x) / width) * WIDTH,
      y: ((event.clientY - y) / height) * HEIGHT,
    };
    if (to) onCommand?.({ type: "move", to });
    else if (walks) say(whyUnreachable(t, context, placeAt(point)));
    else if (onCommand) say(t(may(legal, "roll") ? "why.rollFirst" : "why.notNow"));
  };
  const follow = (event: SyntheticEvent): void => {
    const place = litAt(event);
    if (place && isZoomed) look({ ...view, ...centreOf(place) });
  };

  const exit = may(legal, "takePassage") && start && passageFrom(start);
  const trapdoor = exit && isRoom(start) && ROOM_LAYOUT[start].passage;
  const shift = `${frame.width / 2 - view.x * view.scale}px, ${frame.height / 2 - view.y * view.scale}px`;
  return (
    <section
      aria-label={t("board.title")}
      className="absolute inset-0 flex flex-col [@container(aspect-ratio>1)]:flex-row"
    >
      <div
        ref={ref}
        data-frame
        className="relative min-h-0 min-w-0 flex-1 touch-none overflow-clip select-none wide:rounded-md"
      >
        <div
          // Made anew once measured, so that it does not glide in from nothing.
          key={Math.sign(frame.width)}
          data-dragged={isHeld}
          onClick={touch}
          onPointerOver={(event) => event.pointerType === "mouse" && onPreview(litAt(event))}
          onPointerLeave={() => onPreview(undefined)}
          onFocus={(event) => event.target.matches(":focus-visible") && onPreview(litAt(event))}
          onKeyUp={follow}
          onBlur={() => onPreview(undefined)}
          style={{
            width: WIDTH,
            height: HEIGHT,
            transform: `translate(${shift}) scale(${view.scale})`,
          }}
          className={clsx(
            "absolute origin-top-left",
            isHeld
              ? "will-change-transform"
              : "duration-500 ease-settle phone:transition-transform wide:transition-none",
          )}
        >
          <MansionLayer isSmall={view.scale < SMALL} />
          {envelope && (
            <OpenEnvelope words={words} envelope={envelope} animate={animated !== undefined} />
          )}
          {walks && start && <Destinations words={words} start={start} walks={walks} />}
          {walks && start && preview && <Route start={start} walks={walks} to={preview} />}
          <Pieces context={context} animated={animated} />
          {animated?.event.type === "dealt" && <Deal seats={context.seats} />}
          {trapdoor && (
            <button
              type="button"
              data-guarded
              tabIndex={-1}
              aria-label={t("do.passage", { room: words.card(exit, "into") })}
              onClick={(event) => {
                event.stopPropagation();
                onCommand?.({ type: "takePassage" });
              }}
              style={{
                left: trapdoor.x,
                top: trapdoor.y,
                width: Math.max(CELL, 44 / (view.scale || 1)),
              }}
              className="absolute grid aspect-square -translate-1/2 place-items-center"
            >
              <span className="size-13 animate-breathe rounded-md border-4 border-white shadow-glow" />
            </button>
          )}
        </div>
      </div>
      <BoardDescription words={words} pawns={context.pawns} weapons={context.weapons} />
      <div
        className={clsx(
          "flex items-center gap-1",
          margin
            ? "baize h-12 shrink-0 p-0.5 [@container(aspect-ratio>1)]:h-auto [@container(aspect-ratio>1)]:w-12 [@container(aspect-ratio>1)]:flex-col"
            : "absolute right-1.5 bottom-1.5",
        )}
      >
        {margin}
        {margin && <span className="flex-1" />}
        {isPhone && walks && (
          <DestinationList
            words={words}
            walks={walks}
            isPhone
            onPreview={onPreview}
            onChoose={(to) => onCommand?.({ type: "move", to })}
          />
        )}
        {(isZoomed || close) && (
          <IconButton
            icon={isZoomed ? "fit" : "search"}
            label={t(isZoomed ? "board.whole" : "board.closer")}
            onClick={() => look(isZoomed ? whole : (close ?? whole))}
            className="border-brass-dark! bg-house-900!"
          />
        )}
      </div>
    </section>
  );
});
