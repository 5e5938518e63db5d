import { useEffect, useLayoutEffect, useRef } from "react";

/** Moves the focus to `refuge` when the piece that had it leaves the table, as a merged stack does. */
export function useKeptFocus(table: HTMLElement | null, refuge: HTMLElement | null): void {
  const focused = useRef<EventTarget>(null);
  useEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      focused.current = target;
    };
    table?.addEventListener("focusin", note);
    return () => table?.removeEventListener("focusin", note);
  }, [table]);
  useLayoutEffect(() => {
    const isGone = focused.current instanceof Element && !focused.current.isConnected;
    if (isGone && document.activeElement === document.body) refuge?.focus({ preventScroll: true });
  });
}
