import type { PointOfView } from "@parlour/engine";
import { useEffect, useRef } from "react";

/** What the address holds. */
export interface Bookmark {
  readonly at: number;
  readonly view: PointOfView;
  readonly isReviewing: boolean;
}

export interface Bounds {
  readonly events: number;
  readonly seats: number;
  /** The point of view of an address that names none. */
  readonly firstView: PointOfView;
}

const JUST_DEALT = 1;

export function tableIn(pathname: string): string | undefined {
  return /^\/replay\/([0-9a-z]+)\/?$/.exec(pathname)?.[1];
}

function wholeNumber(text: string | null): number | undefined {
  return text !== null && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** A moment past the end is the end. Any other bad value counts as left out. */
export function readBookmark(search: string, { events, seats, firstView }: Bounds): Bookmark {
  const query = new URLSearchParams(search);
  const named = query.get("seat");
  const seat = wholeNumber(named);
  let view = seat !== undefined && seat < seats ? seat : firstView;
  if (named === "all") view = "all";
  if (named === "spectator") view = null;
  return {
    at: Math.min(wholeNumber(query.get("at")) ?? JUST_DEALT, events),
    view,
    isReviewing: query.get("review") === "1",
  };
}

export function addressOf(table: string | undefined, bookmark: Bookmark, bounds: Bounds): string {
  const query = new URLSearchParams({ at: String(bookmark.at) });
  if (bookmark.view !== bounds.firstView) query.set("seat", String(bookmark.view ?? "spectator"));
  if (bookmark.isReviewing) query.set("review", "1");
  return `/replay/${table ?? ""}?${query.toString()}`;
}

/** Safari throws if the address changes more than 100 times in 30 seconds. */
const INTERVAL_MS = 350;

/** Keeps the address bar at `address`, without adding to the history. */
export function useAddressBar(address: string): void {
  const written = useRef(-Infinity);
  useEffect(() => {
    const write = (): void => {
      written.current = performance.now();
      // Next's router lets a change pass unnoticed if it carries the router's own state.
      history.replaceState(history.state, "", address);
    };
    const timer = setTimeout(write, Math.max(0, written.current + INTERVAL_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [address]);
}
