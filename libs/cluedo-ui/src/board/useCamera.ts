import type { Size } from "@parlour/ui";
import { createUseGesture, dragAction, pinchAction } from "@use-gesture/react";
import { useState, type RefObject } from "react";
import { confined, type View } from "./camera";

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
