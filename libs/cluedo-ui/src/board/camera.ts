import type { Size } from "@parlour/ui";
import { createUseGesture, dragAction, pinchAction } from "@use-gesture/react";
import { useState, type RefObject } from "react";
import { CELL, type Point } from "../art/layout";
import { HEIGHT, WIDTH } from "./geometry";

/** The point of the board at the middle of its frame, and the pixels to one of the board's units. */
export interface View extends Point {
  readonly scale: number;
}

const CLOSEST = 89 / CELL;

export function wholeView({ width, height }: Size): View {
  return { x: WIDTH / 2, y: HEIGHT / 2, scale: Math.min(width / WIDTH, height / HEIGHT) };
}

/** The nearest view that shows no more empty space around the board than it must. */
function confined(view: View, frame: Size): View {
  const scale = Math.max(wholeView(frame).scale, Math.min(CLOSEST, view.scale));
  const within = (centre: number, pixels: number, length: number): number => {
    const half = Math.min(pixels / scale, length) / 2;
    return Math.max(half, Math.min(length - half, centre));
  };
  return { x: within(view.x, frame.width, WIDTH), y: within(view.y, frame.height, HEIGHT), scale };
}

/** Squares' sizes in pixels, from a finger's down to those that a careful finger can still hit. */
const SQUARES = [44.5, 38, 32];
/** Only so that the pawn and one place to go are in sight together. */
const LAST_RESORTS = [26, 20, 14];
const SHIFTS = [0, -0.33, 0.33, -0.67, 0.67, -1, 1];

function countShown({ x, y, scale }: View, points: readonly Point[], frame: Size): number {
  const [across, down] = [frame.width / scale - CELL, frame.height / scale - CELL];
  return points.filter(
    (point) => Math.abs(point.x - x) <= across / 2 && Math.abs(point.y - y) <= down / 2,
  ).length;
}

/** The closest view that shows the pawn and at least half of the places that it may go to. */
export function moveView(pawn: Point, targets: readonly Point[], frame: Size): View {
  const best = (square: number): { view: View; shown: number } => {
    const scale = square / CELL;
    const reach = (pixels: number): number => Math.max(0, pixels / scale / 2 - 0.8 * CELL);
    return SHIFTS.flatMap((right) =>
      SHIFTS.map((down) => {
        const x = pawn.x + right * reach(frame.width);
        const view = confined({ x, y: pawn.y + down * reach(frame.height), scale }, frame);
        return { view, shown: countShown(view, targets, frame) };
      }),
    ).reduce((most, next) => (next.shown > most.shown ? next : most));
  };
  const views = SQUARES.map(best);
  const most = Math.max(...views.map(({ shown }) => shown));
  const enough = Math.max(1, Math.min(most, targets.length / 2));
  const found =
    views.find(({ shown }) => shown >= enough) ??
    LAST_RESORTS.map(best).find(({ shown }) => shown > 0);
  return found?.view ?? wholeView(frame);
}

const useGesture = createUseGesture([dragAction, pinchAction]);

interface Camera {
  readonly view: View;
  /** Fingers are on the board, so it must follow them and not glide. */
  readonly isHeld: boolean;
  readonly look: (view: View) => void;
}

/** Shows `offered` until the viewer pinches or pans, and again whenever the `occasion` changes. */
export function useCamera(
  ref: RefObject<HTMLElement | null>,
  frame: Size,
  offered: View,
  occasion: unknown,
): Camera {
  const [own, setOwn] = useState<{ view: View; isHeld: boolean; occasion: unknown }>();
  if (own && own.occasion !== occasion) setOwn(undefined);
  const view = confined(own?.view ?? offered, frame);
  const steer = (change: (view: View) => View, isHeld: boolean): void =>
    setOwn((old) => ({ view: confined(change(old?.view ?? view), frame), isHeld, occasion }));

  useGesture(
    {
      onDrag: ({ delta: [dx, dy], tap, pinching, active }) => {
        if (tap || pinching) return;
        steer(({ x, y, scale }) => ({ x: x - dx / scale, y: y - dy / scale, scale }), active);
      },
      onPinch: ({ origin, movement: [growth], active, memo }) => {
        const box = ref.current?.getBoundingClientRect();
        if (!box) return undefined;
        const dx = origin[0] - box.x - box.width / 2;
        const dy = origin[1] - box.y - box.height / 2;
        // The point of the board that was between the fingers stays between them.
        const held = (memo as View | undefined) ?? {
          x: view.x + dx / view.scale,
          y: view.y + dy / view.scale,
          scale: view.scale,
        };
        const { scale } = confined({ ...held, scale: held.scale * growth }, frame);
        steer(() => ({ x: held.x - dx / scale, y: held.y - dy / scale, scale }), active);
        return held;
      },
    },
    {
      target: ref,
      eventOptions: { passive: false },
      drag: { filterTaps: true, tapsThreshold: 8, pointer: { capture: false, keys: false } },
      pinch: { from: [1, 0] },
    },
  );
  return { view, isHeld: own?.isHeld ?? false, look: (next) => steer(() => next, false) };
}
