import type { GameRecord, PointOfView } from "@parlour/engine";
import { useEffect, useRef } from "react";

/** A game that an address can name: one on the server, or one that this device keeps. */
export type Address = { readonly table: string } | { readonly local: string };

/** What else the address holds. */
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

/** The full stop, bracket or quotation mark that a chat app takes for a part of the link. */
const STRAY_ENDING = /(%[0-9a-f]{2}|[^0-9a-z%])+$/i;

export function tableIn(pathname: string): string | undefined {
  return /^\/replay\/([0-9a-z]+)$/.exec(pathname.toLowerCase().replace(STRAY_ENDING, ""))?.[1];
}

export function addressIn({
  pathname,
  search,
}: Pick<URL, "pathname" | "search">): Address | undefined {
  const table = tableIn(pathname);
  const local = new URLSearchParams(search).get("local");
  if (table !== undefined) return { table };
  return local ? { local } : undefined;
}

/** Tells one record from another: a table by its id, and a file by its deal. */
export function subjectOf(table: string | undefined, { events }: GameRecord): string {
  return table ?? JSON.stringify(events[0]);
}

/** An address that was left by another record, as after a reload, says nothing about this one. */
export function isAbout(subject: string, pathname: string, historyState: unknown): boolean {
  const writtenFor = (historyState as { subject?: string } | null)?.subject;
  return (tableIn(pathname) ?? writtenFor ?? subject) === subject;
}

function wholeNumber(text: string | null): number | undefined {
  return text !== null && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** A moment past the end is the end. Any other bad value counts as left out. */
export function readBookmark(search: string, { events, seats, firstView }: Bounds): Bookmark {
  const query = new URLSearchParams(search.replace(STRAY_ENDING, ""));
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

export function addressOf(game: Address | undefined, bookmark: Bookmark, bounds: Bounds): string {
  const local = game && "local" in game ? game : undefined;
  const query = new URLSearchParams({ ...local, at: String(bookmark.at) });
  if (bookmark.view !== bounds.firstView) query.set("seat", String(bookmark.view ?? "spectator"));
  if (bookmark.isReviewing) query.set("review", "1");
  return `/replay/${game && "table" in game ? game.table : ""}?${query.toString()}`;
}

/** Safari throws if the address changes more than 100 times in 30 seconds. */
const INTERVAL_MS = 350;

/** Keeps the address bar at `address`, without adding to the history. */
export function useAddressBar(address: string, subject: string): void {
  const written = useRef(-Infinity);
  useEffect(() => {
    const write = (): void => {
      written.current = performance.now();
      // Next's router lets a change pass unnoticed if it carries the router's own state.
      history.replaceState({ ...history.state, subject }, "", address);
    };
    const timer = setTimeout(write, Math.max(0, written.current + INTERVAL_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [address, subject]);
}
