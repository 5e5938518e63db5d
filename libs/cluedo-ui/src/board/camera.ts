import type { Size } from "@parlour/ui";
import { createUseGesture, dragAction, pinchAction } from "@use-gesture/react";
import { useState, type RefObject } from "react";
import { CELL, type Point } from "../art/layout";
import { HEIGHT, WIDTH } from "./geometry";

/** The point of the board at the middle of its frame, and the pixels to one of the board's units. */
export interface View extends Point {
  readonly scale: number;
}

/** Squares are a little over 44 px across. */
const TOUCH_SCALE = 44.5 / CELL;
const CLOSEST = 2 * TOUCH_SCALE;

export function wholeView({ width, height }: Size): View {
  return { x: WIDTH / 2, y: HEIGHT / 2, scale: Math.min(width / WIDTH, height / HEIGHT) };
}

/** The nearest view that shows no more empty space around the board than it must. */
export function confined(view: View, frame: Size): View {
  const scale = Math.max(wholeView(frame).scale, Math.min(CLOSEST, view.scale));
  const within = (centre: number, pixels: number, length: number): number => {
    const half = Math.min(pixels / scale, length) / 2;
    return Math.max(half, Math.min(length - half, centre));
  };
  return { x: within(view.x, frame.width, WIDTH), y: within(view.y, frame.height, HEIGHT), scale };
}

/** A view close enough to touch, which shows the pawn if it can, and as many targets as it can. */
export function moveView(pawn: Point, targets: readonly Point[], frame: Size): View {
  const shows = ({ x, y, scale }: View, point: Point, margin = CELL / 2): boolean =>
    Math.abs(point.x - x) + margin <= frame.width / scale / 2 &&
    Math.abs(point.y - y) + margin <= frame.height / scale / 2;
  const worth = (view: View): number => {
    const shown = targets.filter((target) => shows(view, target)).length;
    // The dice and the buttons lie at the frame's edge, so the pawn is better kept clear of it.
    const pawnShown = [CELL / 2, 2 * CELL].filter((margin) => shows(view, pawn, margin)).length;
    return shown > 0 ? shown + pawnShown * targets.length : 0;
  };
  return [0, 0.25, 0.5, 1]
    .flatMap((part) =>
      targets.map(({ x, y }) => ({
        x: pawn.x + (x - pawn.x) * part,
        y: pawn.y + (y - pawn.y) * part,
      })),
    )
    .map((centre) => confined({ ...centre, scale: TOUCH_SCALE }, frame))
    .map((view) => ({ view, worth: worth(view) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).view;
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
