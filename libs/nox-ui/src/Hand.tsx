import { itemAt, type Seat } from "@parlour/engine";
import { say, useLayout, type Size } from "@parlour/ui";
import clsx from "clsx";
import {
  useEffect,
  useImperativeHandle,
  useRef,
  type CSSProperties,
  type ReactNode,
  type Ref,
} from "react";
import { CardFace } from "./CardFace";
import { Deck } from "./Deck";
import { steerFocus } from "./focus";
import { useDrag } from "./useDrag";
import type { NoxView } from "./view";
import { roundOf } from "./words";

interface HandProps {
  readonly view: NoxView;
  readonly seat: Seat;
  /** Of a card, on a phone. */
  readonly size: Size | undefined;
  /** The hand itself holds the focus from a play until the next turn. */
  readonly ref: Ref<HTMLElement | null>;
  readonly onPickByKey: (index: number) => void;
}

export function Hand({ view, seat, size, ref, onPickByKey }: HandProps): ReactNode {
  const { state, choice, words } = view;
  const { t } = words;
  const cards = itemAt(view.hands, seat).filter((card) => card !== null);
  const layout = useLayout();
  const handlersFor = useDrag(view);
  const group = useRef<HTMLDivElement>(null);
  useImperativeHandle<HTMLElement | null, HTMLElement | null>(ref, () => group.current, []);
  useEffect(() => {
    const hand = group.current;
    if (choice.canPlay && hand === document.activeElement) hand?.querySelector("button")?.focus();
  }, [choice.canPlay]);

  const tap = (index: number, isByKey: boolean): void => {
    if (!choice.canPlay) say(t(state.value === "over" ? "refusal.over" : "refusal.notYourTurn"));
    else if (isByKey) onPickByKey(index);
    else choice.pick(choice.picked?.index === index ? undefined : index);
  };

  return (
    <div
      style={
        size && ({ "--held": `${size.width}px`, "--tall": `${size.height}px` } as CSSProperties)
      }
      className="flex items-center justify-between select-none wide:gap-3 wide:[--held:clamp(4rem,9.6vh,6.5rem)] wide:[--tall:calc(var(--held)*1.4)]"
    >
      <div className="flex min-w-0 flex-1 sideways:justify-center wide:flex-none">
        <Deck
          count={state.context.deck}
          stacked={layout === "sideways"}
          className="h-[calc(var(--tall)*0.6)] max-h-10 wide:max-h-none"
        />
      </div>
      <div
        ref={group}
        role="group"
        aria-label={t("hand")}
        tabIndex={-1}
        data-piece={`hand-${seat}`}
        onKeyDown={(event) => steerFocus(event, "button")}
        className="relative flex h-[calc(var(--tall)+0.25rem)] w-[calc(var(--held)*3+1.5rem)] shrink-0 items-end gap-1.5 rounded-lg px-1.5 pb-1 wide:mt-1"
      >
        <span className="wood pointer-events-none absolute inset-x-0 bottom-0 z-11 h-[14%] rounded-sm border-t border-brass shadow-piece" />
        {cards.map((card, index) => {
          const isPicked = choice.picked?.index === index;
          return (
            <button
              key={index}
              type="button"
              aria-label={words.card(card)}
              aria-pressed={isPicked}
              disabled={!view.isPlaying}
              aria-disabled={!choice.canPlay}
              data-piece={clsx(
                "held",
                index === cards.length - 1 && `newest-${seat}`,
                isPicked && "picked",
              )}
              {...handlersFor(index, (isByKey) => tap(index, isByKey))}
              className={clsx(
                "relative z-10 h-(--tall) w-(--held) touch-none rounded-[9%/6.4%] outline-offset-3 transition-[translate] duration-100",
                isPicked &&
                  "-translate-y-1.5 shadow-[0_0_0_3px_var(--color-brass),0_0_20px_var(--color-brass)] wide:-translate-y-3",
                isPicked && choice.isSent && "opacity-30",
                choice.canPlay && !isPicked && "hover:-translate-y-1",
                choice.canPlay && !choice.picked && "shadow-glow",
              )}
            >
              <CardFace card={card} small={size && size.height < 1.3 * size.width} />
            </button>
          );
        })}
      </div>
      {layout === "upright" && (
        <p
          role="img"
          aria-label={words.round(state)}
          className="min-w-0 flex-1 text-right leading-none text-accent"
        >
          <span className="block text-xs font-semibold">{t("roundWord")}</span>
          <span className="font-display text-lg leading-none font-bold">
            {String(roundOf(state)) +
              (state.context.options.roundLimit ? `/${state.context.seats}` : "")}
          </span>
        </p>
      )}
    </div>
  );
}
