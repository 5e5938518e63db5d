// A search goes on after a reload, and after no other way of coming back to the page.
import type { GameId } from "@parlour/games";

const key = (): string => `parlour.search.${location.pathname}`;

export function keepForReload(game: GameId): void {
  try {
    sessionStorage.setItem(key(), game);
  } catch {
    // Without storage, a reload ends the search.
  }
}

function take(): GameId | null {
  try {
    const game = sessionStorage.getItem(key()) as GameId | null;
    sessionStorage.removeItem(key());
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return visit?.type === "reload" ? game : null;
  } catch {
    return null;
  }
}

let taken: { readonly game: GameId | null } | undefined;

export function searchBeforeReload(): GameId | null {
  return (taken ??= { game: take() }).game;
}

/** Or a part of the page that is drawn anew would begin it once more. */
export function forgetResumed(): void {
  taken = { game: null };
}
