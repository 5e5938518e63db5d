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

interface LeftCard {
  readonly list: string | null | undefined;
  readonly href: string;
}

function describe(card: HTMLAnchorElement): LeftCard {
  return { list: card.closest("section")?.getAttribute("aria-label"), href: card.href };
}

function forgetCard(): void {
  markPlace("card", undefined);
}

export function leaveBy({ currentTarget }: MouseEvent<HTMLAnchorElement>): void {
  markPlace("card", describe(currentTarget));
  // A page that comes out of the browser's cache is in its place already.
  addEventListener("pageshow", forgetCard, { once: true });
}

/**
 * The lists come too late for the browser to scroll back by itself, so the card that was left by does.
 * If its game has moved to another list, the page returns to the list that it was in.
 */
export function returnTo(card: HTMLAnchorElement | null): void {
  const left = readPlace().card as LeftCard | undefined;
  if (!card || !left) return;
  // A card that comes much later must not pull the page from under the visitor.
  for (const input of ["pointerdown", "keydown", "wheel"])
    addEventListener(input, forgetCard, { once: true, passive: true });
  const { list, href } = describe(card);
  if (list !== left.list) return;
  if (href === left.href) {
    forgetCard();
    card.scrollIntoView({ block: "center" });
    card.focus({ preventScroll: true });
  } else {
    card.closest("section")?.scrollIntoView({ block: "nearest" });
  }
}
