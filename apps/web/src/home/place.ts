// Where the visitor was on home. It is kept in the browser's history, so Back returns to it.
import { useSyncExternalStore, type MouseEvent } from "react";

type Place = Readonly<Record<string, unknown>>;

function readPlace(): Place {
  return (history.state as { home?: Place } | null)?.home ?? {};
}

function markPlace(key: string, value: unknown): void {
  history.replaceState(
    { ...(history.state as object), home: { ...readPlace(), [key]: value } },
    "",
  );
}

const listeners = new Set<() => void>();

function watchPlace(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** State that Back brings back. The page is drawn ahead of time, so it begins as `first`. */
export function usePlace<Value>(key: string, first: Value): [Value, (value: Value) => void] {
  // As text, because the history gives a new copy of it after every change.
  const saved = useSyncExternalStore(
    watchPlace,
    () => JSON.stringify(readPlace()[key] ?? first),
    () => JSON.stringify(first),
  );
  const set = (value: Value): void => {
    markPlace(key, value);
    for (const listener of listeners) listener();
  };
  return [JSON.parse(saved) as Value, set];
}

/** With its list, so that Back does not follow a game which has moved to another. */
function keyOf(card: HTMLAnchorElement): string {
  return `${card.closest("section")?.getAttribute("aria-label")} ${card.href}`;
}

export function leaveBy({ currentTarget }: MouseEvent<HTMLAnchorElement>): void {
  markPlace("card", keyOf(currentTarget));
}

function forgetCard(): void {
  markPlace("card", undefined);
}

/** The lists come too late for the browser to scroll back by itself, so the card that was left by does. */
export function returnTo(card: HTMLAnchorElement | null): void {
  const left = readPlace().card;
  if (!card || left === undefined) return;
  if (left !== keyOf(card)) {
    // It may come much later, and must not then pull the page from under the visitor.
    for (const input of ["pointerdown", "keydown", "wheel"])
      addEventListener(input, forgetCard, { once: true, passive: true });
    return;
  }
  forgetCard();
  card.scrollIntoView({ block: "center" });
  card.focus({ preventScroll: true });
}
