import { isReadyAt } from "@parlour/ui";
import { useEffect, useRef, type ComponentProps, type PointerEvent } from "react";
import { placeAt } from "./focus";
import type { NoxView } from "./view";

/** A press that travels less than this is a tap. */
const SLOP_PX = 10;

interface Drag {
  readonly x: number;
  readonly y: number;
  /** Where the card lies in the hand. */
  readonly home: DOMRect;
  /** A copy of the card, which follows the pointer above everything else. */
  ghost?: HTMLElement;
  hasLeftHome?: boolean;
}

function liftCopyOf(card: HTMLElement): HTMLElement {
  const ghost = document.createElement("div");
  ghost.className = "pointer-events-none fixed top-0 left-0 z-50 opacity-90";
  ghost.style.width = `${card.offsetWidth}px`;
  ghost.style.height = `${card.offsetHeight}px`;
  ghost.append(...[...card.children].map((child) => child.cloneNode(true)));
  return card.closest("[role=group]")?.appendChild(ghost) ?? ghost;
}

/**
 * Gives the handlers for the card at each place in the hand. `onTap` is a click that was no drag.
 * A drag that plays nothing puts the card back, or the next tap on a stack would play it.
 */
export function useDrag({
  choice,
  playOn,
}: NoxView): (index: number, onTap: (isByKey: boolean) => void) => ComponentProps<"button"> {
  const drag = useRef<Drag>(undefined);
  const wasDragged = useRef(false);

  const letGo = (): void => {
    drag.current?.ghost?.remove();
    drag.current = undefined;
  };
  const cancel = (): void => {
    if (drag.current?.ghost) choice.pick(undefined);
    letGo();
  };
  // Escape, or the end of the turn, takes the card out of the fingers.
  const isPicked = choice.picked !== undefined;
  useEffect(() => (isPicked ? letGo : undefined), [isPicked]);

  const move = (event: PointerEvent<HTMLElement>, index: number): void => {
    const { current } = drag;
    const { clientX: x, clientY: y } = event;
    if (!current) return;
    if (!current.ghost) {
      if (Math.hypot(x - current.x, y - current.y) < SLOP_PX) return;
      current.ghost = liftCopyOf(event.currentTarget);
      wasDragged.current = true;
      choice.pick(index);
    }
    const { left, right, top, bottom } = current.home;
    current.hasLeftHome ||= x < left || x > right || y < top || y > bottom;
    // Held by its lower edge, so that it hides neither the place nor its tag.
    current.ghost.style.transform = `translate(${x}px, ${y}px) translate(-50%, -90%) rotate(4deg)`;
    choice.aim(placeAt(x, y));
  };
  const drop = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const { ghost, hasLeftHome } = drag.current ?? {};
    // A finger that only slid on the card meant to pick it.
    if (!ghost || !hasLeftHome) {
      letGo();
      return;
    }
    const aimed = placeAt(x, y);
    const place = aimed && isReadyAt(x, y) ? aimed : undefined;
    if (place) playOn(place, ghost.getBoundingClientRect());
    if (place && choice.playAt(place)) letGo();
    else cancel();
  };

  return (index, onTap) => ({
    onPointerDown: ({ button, clientX: x, clientY: y, currentTarget, pointerId }) => {
      cancel();
      wasDragged.current = false;
      if (!choice.canPlay || button !== 0) return;
      drag.current = { x, y, home: currentTarget.getBoundingClientRect() };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove: (event) => move(event, index),
    onPointerUp: drop,
    onLostPointerCapture: cancel,
    onClick: (event) => {
      const isByKey = event.detail === 0;
      if (isByKey || !wasDragged.current) onTap(isByKey);
    },
  });
}
