import type { GameTypes, Setup, State } from "@parlour/engine";
import { useActorRef, useSelector } from "@xstate/react";
import { useCallback, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { prefersReducedMotion } from "../browser/media";
import { playSound, type Sound } from "../browser/sounds";
import type { GameUi } from "../scene";
import { Pacer, type Frame } from "./pacer";

interface LiveGameInput<T extends GameTypes> {
  readonly ui: GameUi<T>;
  readonly setup: Setup<T>;
  /** A new array whenever it grows. It may only grow: for another stream, remount with a `key`. */
  readonly events: readonly T["event"][];
  /** False while old events are arriving, as after a reconnection: those are not animated. */
  readonly live?: boolean;
  /** No sounds, as while the viewer has stepped back. */
  readonly quiet?: boolean;
}

export interface LiveGame<T extends GameTypes = GameTypes> extends Frame<T> {
  readonly events: readonly T["event"][];
  /** The chart as the screen shows it: `states[at]`. */
  readonly state: State<T>;
  /** How many events still wait to be shown. */
  readonly behind: number;
  readonly catchUp: () => void;
}

/** Runs a game's chart in the browser, feeding it each event when its time to be seen comes. */
export function useLiveGame<T extends GameTypes>(input: LiveGameInput<T>): LiveGame<T> {
  const { ui, setup, events, live = true, quiet = false } = input;
  const actor = useActorRef(ui.rules.chart, { input: setup });
  const state = useSelector(actor, (snapshot) => snapshot as State<T>);
  const [frame, setFrame] = useState<Frame<T>>({
    states: [state],
    at: 0,
    animate: false,
    present: state,
  });
  const running = useRef<Pacer<T>>(undefined);

  const play = useEffectEvent((sound: Sound) => {
    if (!quiet && !document.hidden) playSound(sound);
  });
  const start = useEffectEvent(() => {
    // Started here and not later by `useActorRef`, so that the first paint is already the present.
    actor.start();
    return new Pacer(ui, setup, {
      apply: (event) => {
        actor.send(event);
        return actor.getSnapshot() as State<T>;
      },
      show: setFrame,
      play: (sound) => play(sound),
      animates: () => !document.hidden && !prefersReducedMotion(),
    });
  });

  useLayoutEffect(() => {
    const isFirst = running.current === undefined;
    running.current ??= start();
    running.current.receive(events, live && !isFirst);
  }, [events, live]);
  useLayoutEffect(() => () => running.current?.stop(), []);

  const catchUp = useCallback(() => running.current?.catchUp(), []);
  return { ...frame, events, state, behind: events.length - frame.at, catchUp };
}
