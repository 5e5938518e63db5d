import { itemAt } from "@parlour/engine";
import { COLOURS, type Nox, type Stack } from "@parlour/nox";
import {
  EndScreen,
  Hint,
  Prompt,
  say,
  TableLayout,
  useLayout,
  useReducedMotion,
  useSize,
  type SceneProps,
} from "@parlour/ui";
import {
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import { flushSync } from "react-dom";
import { dockFor } from "./arrangement";
import { Skull } from "./art/Skull";
import { Deck } from "./Deck";
import { useKeptFocus } from "./focus";
import { hintsOf, previewOf, promptOf } from "./guidance";
import { Hand } from "./Hand";
import { animateEvent } from "./motion";
import { Rows } from "./Rows";
import { ScorePad } from "./ScorePad";
import { StackDialog } from "./StackDialog";
import { Standings } from "./Standings";
import { useChoice } from "./useChoice";
import { handsInSight, type NoxView } from "./view";
import { useWords } from "./words";

export function Scene(props: SceneProps<Nox>): ReactNode {
  const { events, states, at, viewer, seats, slots, tv = false } = props;
  const state = itemAt(states, at);
  const { context } = state;
  const words = useWords(props);
  const choice = useChoice(props);
  const table = useRef<HTMLDivElement>(null);
  const layout = useLayout();
  const dock = dockFor(layout, useSize(table).height, context.seats, !props.onCommand);
  const [hand, setHand] = useState<HTMLElement | null>(null);

  const [spread, setSpread] = useState<Stack>();
  const [openPanel, setOpenPanel] = useState<string | null>(null);

  useKeptFocus(table, hand);

  const isStill = useReducedMotion() || !props.animate;
  const event = events[at - 1];
  const played = event?.type === "drew" ? events[at - 2] : event;
  const animated = useMemo(
    () => (event && !isStill ? { event, before: itemAt(states, at - 1) } : undefined),
    [event, isStill, states, at],
  );
  const pickedCard = (): HTMLElement | null | undefined =>
    hand?.querySelector("[data-piece~=picked]");

  const view: NoxView = {
    state,
    seats,
    isUntimed: props.isUntimed,
    hands: handsInSight(props),
    holder: typeof viewer === "number" && !tv ? viewer : undefined,
    animated,
    latest: played?.type === "played" ? { row: played.row, onto: played.card } : undefined,
    isScored: event?.type === "scored" || event?.type === "ended",
    tv,
    isPlaying: props.onCommand !== undefined,
    words,
    choice,
    lookThrough: setSpread,
    playOn: (place, from = pickedCard()?.getBoundingClientRect()) => {
      const play = choice.playAt(place);
      if (play) {
        // The touched place and the card are both about to go, and would take the focus along.
        hand?.focus({ preventScroll: true });
        choice.send(play, from);
      } else if (choice.canPlay) {
        const { picked } = choice;
        say(
          picked && place.onto !== null
            ? words.otherColour(picked.card, place.onto)
            : words.t("refusal.pickFirst"),
        );
      }
    },
  };

  const showNews = useEffectEvent(() =>
    table.current && animated
      ? animateEvent(table.current, animated.event, animated.before, choice.released)
      : [],
  );
  useLayoutEffect(() => {
    const animations = showNews();
    return () => animations.forEach((animation) => animation.cancel());
  }, [at]);

  const pickByKey = (index: number): void => {
    flushSync(() => {
      setOpenPanel(null);
      choice.pick(index);
    });
    table.current?.querySelector<HTMLElement>(`[data-lit][data-row="${context.turn}"]`)?.focus();
  };
  const putBack = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape" || !choice.picked) return;
    pickedCard()?.focus();
    choice.pick(undefined);
  };

  const { holder } = view;
  return (
    <div ref={table} onKeyDown={putBack} className="size-full">
      <TableLayout
        tv={tv}
        slots={slots}
        stage={<Rows view={view} />}
        prompt={
          <Prompt
            yours={choice.canPlay}
            slim={dock.isTight}
            actions={
              holder === undefined && (
                <Deck count={context.deck} className="h-7 wide:h-10 tv:h-14" />
              )
            }
          >
            {previewOf(view, layout === "wide") ?? promptOf(view)}
          </Prompt>
        }
        hint={view.isPlaying && dock.hasHint && <Hint hints={hintsOf(view)} />}
        hand={
          holder !== undefined && (
            <div onPointerDown={() => choice.canPlay && setOpenPanel(null)}>
              <Hand
                ref={setHand}
                view={view}
                seat={holder}
                size={dock.held}
                onPickByKey={pickByKey}
              />
            </div>
          )
        }
        panel={{ id: "scores", title: words.t("scores.title"), content: <ScorePad view={view} /> }}
        shortPanel
        narrowDock
        openPanel={openPanel}
        onOpenPanel={setOpenPanel}
        overlay={
          state.value === "over" && (
            <EndScreen
              title={words.winners(context.winners)}
              picture={COLOURS.map((colour) => (
                <Skull
                  key={colour}
                  colour={colour}
                  className="size-14 cramped:hidden wide:size-24"
                />
              ))}
              actions={slots.endActions}
              takeFocus={view.isPlaying}
            >
              <Standings context={context} words={words} />
            </EndScreen>
          )
        }
      />
      {spread && <StackDialog stack={spread} words={words} onClose={() => setSpread(undefined)} />}
    </div>
  );
}
