import { ARROWS } from "@parlour/ui";
import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type RefObject } from "react";
import type { Place } from "./useChoice";

/** The attributes by which a place is found under a dragged card. */
export function placeAttributes({ row, onto }: Place): Record<string, number | string> {
  return { "data-row": row, "data-onto": onto ?? "" };
}

export function placeAt(x: number, y: number): Place | undefined {
  const found = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-onto]");
  if (!found) return undefined;
  const { row, onto } = found.dataset;
  return { row: Number(row), onto: onto ? Number(onto) : null };
}

/** Lets the arrow keys move the focus to the nearest of these buttons in their direction. */
export function steerFocus(event: KeyboardEvent<HTMLElement>, selector: string): void {
  const direction = ARROWS[event.key];
  if (!direction || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const { x, y } = direction;
  const from = event.target.getBoundingClientRect();
  const [nearest] = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)]
    .map((button) => {
      const to = button.getBoundingClientRect();
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      return { button, ahead: dx * x + dy * y, aside: Math.abs(dx * y + dy * x) };
    })
    .filter(({ ahead }) => ahead > from.width / 2)
    // Up and down go row by row; left and right keep to the row while it lasts.
    .sort((a, b) =>
      y ? 8 * (a.ahead - b.ahead) + a.aside - b.aside : a.ahead - b.ahead + 8 * (a.aside - b.aside),
    );
  nearest?.button.focus();
}

/** Moves the focus to `refuge` when the piece that had it leaves the table, as a merged stack does. */
export function useKeptFocus(ref: RefObject<HTMLElement | null>, refuge: HTMLElement | null): void {
  const focused = useRef<EventTarget>(null);
  useEffect(() => {
    const table = ref.current;
    const note = ({ target }: FocusEvent): void => {
      focused.current = target;
    };
    table?.addEventListener("focusin", note);
    return () => table?.removeEventListener("focusin", note);
  }, [ref]);
  useLayoutEffect(() => {
    const isGone = focused.current instanceof Element && !focused.current.isConnected;
    if (isGone && document.activeElement === document.body) refuge?.focus({ preventScroll: true });
  });
}
