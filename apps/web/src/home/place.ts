// Where the visitor was on home. It is kept in the browser's history, so Back returns to it.
import { useSyncExternalStore } from "react";

type Place = Readonly<Record<string, unknown>>;

function readPlace(): Place {
  return (history.state as { home?: Place } | null)?.home ?? {};
}

export function markPlace(key: string, value: unknown): void {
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

/** The lists come too late for the browser to scroll back by itself, so the card that was left by does. */
export function returnTo(card: HTMLAnchorElement | null): void {
  if (!card || readPlace().card !== card.pathname + card.search) return;
  markPlace("card", undefined);
  card.scrollIntoView({ block: "center" });
  card.focus({ preventScroll: true });
}
