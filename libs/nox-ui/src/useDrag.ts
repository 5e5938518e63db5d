import { isReadyAt } from "@parlour/ui";
import { useRef, type ComponentProps, type PointerEvent } from "react";
import { placeAt } from "./focus";
import type { NoxView } from "./view";

/** A press that travels less than this is a tap. */
const SLOP_PX = 10;

interface Drag {
  readonly x: number;
  readonly y: number;
  /** A copy of the card, which follows the pointer above everything else. */
  ghost?: HTMLElement;
}

function liftCopyOf(card: HTMLElement): HTMLElement {
  const ghost = document.createElement("div");
  ghost.className = "pointer-events-none fixed top-0 left-0 z-50 opacity-90";
  ghost.style.width = `${card.offsetWidth}px`;
  ghost.style.height = `${card.offsetHeight}px`;
  ghost.append(...[...card.children].map((child) => child.cloneNode(true)));
  return card.closest("[role=group]")?.appendChild(ghost) ?? ghost;
}

/** Gives the handlers for the card at each place in the hand. `onTap` is a click that was no drag. */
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
    // Held by its lower edge, so that it hides neither the place nor its tag.
    current.ghost.style.transform = `translate(${x}px, ${y}px) translate(-50%, -90%) rotate(4deg)`;
    choice.aim(placeAt(x, y));
  };

  return (index, onTap) => ({
    onPointerDown: (event) => {
      letGo();
      wasDragged.current = false;
      if (!choice.canPlay || event.button !== 0) return;
      drag.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => move(event, index),
    onPointerUp: ({ clientX, clientY }) => {
      const from = drag.current?.ghost?.getBoundingClientRect();
      const place = placeAt(clientX, clientY);
      letGo();
      if (from && place && isReadyAt(clientX, clientY)) playOn(place, from);
    },
    onLostPointerCapture: letGo,
    onClick: (event) => {
      const isByKey = event.detail === 0;
      if (isByKey || !wasDragged.current) onTap(isByKey);
    },
  });
}
