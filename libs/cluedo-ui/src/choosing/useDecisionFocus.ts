import { useEffect, type RefObject } from "react";

/**
 * Takes the keyboard to each new decision, and keeps it on the prompt between them. It is never
 * taken from the notebook, the chat or a menu, where the next key would then make a move.
 */
export function useDecisionFocus(
  table: RefObject<HTMLElement | null>,
  decision: string | undefined,
  isPlaying: boolean,
): void {
  useEffect(() => {
    const active = document.activeElement;
    if (!isPlaying || !(active === document.body || active?.closest("[data-deciding]"))) return;
    const find = (selector: string): HTMLElement | null | undefined =>
      table.current?.querySelector<HTMLElement>(selector);
    (find("[data-first]") ?? find("[data-deciding=prompt]"))?.focus({ preventScroll: true });
  }, [table, decision, isPlaying]);
}
