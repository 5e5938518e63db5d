import { itemAt, type GameHistory } from "@parlour/engine";
import { playSound, usePreference, useReducedMotion, type GameUi } from "@parlour/ui";
import { useCallback, useEffect, useEffectEvent, useState } from "react";
import type { Stops } from "./stops";

export const SPEEDS = [0.5, 1, 2, 4] as const;
/** Faster than this, nothing would be seen to the end of its move, and the sounds would pile up. */
const FASTEST_ANIMATED = 2;
/** Time to take an event in, once it has been seen happening. */
const REST_MS = 350;

interface Head {
  readonly at: number;
  readonly animate: boolean;
  readonly isPlaying: boolean;
  /** How many events are no secret any more: those reached, or all if they were asked for. */
  readonly horizon: number;
}

export interface Playback extends Head {
  readonly end: number;
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  /** Goes straight to a moment and pauses there. Its identity never changes. */
  readonly seek: (at: number) => void;
  readonly stepEvent: (by: 1 | -1) => void;
  readonly stepTurn: (by: 1 | -1) => void;
  readonly toggle: () => void;
  readonly lookAhead: (isOn: boolean) => void;
}

export function usePlayback(
  ui: GameUi,
  { events, states }: GameHistory,
  { turns }: Stops,
  first: Pick<Head, "at" | "horizon">,
): Playback {
  const end = events.length;
  const [head, setHead] = useState<Head>({ ...first, animate: false, isPlaying: false });
  const [savedSpeed, setSpeed] = usePreference("replay.speed", 1);
  const speed = SPEEDS.find((known) => known === savedSpeed) ?? 1;
  const isStill = useReducedMotion();
  const { at, isPlaying } = head;

  const go = useCallback(
    (to: number, { animate = false, isPlaying = false } = {}) => {
      const at = Math.max(0, Math.min(end, to));
      setHead(({ horizon }) => ({
        at,
        animate,
        isPlaying: isPlaying && at < end,
        horizon: Math.max(horizon, at),
      }));
    },
    [end],
  );
  const seek = useCallback((to: number) => go(to), [go]);

  const advance = (isPlaying: boolean): void => {
    const event = events[at];
    if (!event) return;
    const isLively = !isPlaying || speed <= FASTEST_ANIMATED;
    const sound = ui.sound(event, itemAt(states, at));
    if (sound && isLively && !document.hidden) playSound(sound);
    go(at + 1, { animate: isLively && !isStill, isPlaying });
  };

  const playOn = useEffectEvent(() => advance(true));
  useEffect(() => {
    if (!isPlaying) return;
    const last = events[at - 1];
    const wait = REST_MS + (last ? ui.duration(last, itemAt(states, at - 1)) : 0);
    const timer = setTimeout(playOn, wait / speed);
    return () => clearTimeout(timer);
  }, [ui, events, states, at, isPlaying, speed]);

  return {
    ...head,
    end,
    speed,
    setSpeed,
    seek,
    stepEvent: (by) => (by > 0 ? advance(false) : go(at - 1)),
    stepTurn: (by) =>
      go(by > 0 ? (turns.find((to) => to > at) ?? end) : (turns.findLast((to) => to < at) ?? 0)),
    toggle: () => {
      if (isPlaying) setHead((now) => ({ ...now, isPlaying: false }));
      else if (at === end) go(0, { isPlaying: true });
      else advance(true);
    },
    lookAhead: (isOn) => setHead((now) => ({ ...now, horizon: isOn ? end : now.at })),
  };
}
