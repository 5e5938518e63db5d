import { useCallback, useSyncExternalStore } from "react";

export type Layout = "wide" | "upright" | "sideways";

const WIDE = "(min-width: 900px) and (min-height: 540px)";
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

const lists = new Map<string, MediaQueryList>();

// Kept, as many parts of a table ask at every render.
function listFor(query: string): MediaQueryList {
  const list = lists.get(query) ?? matchMedia(query);
  lists.set(query, list);
  return list;
}

function useMedia(query: string, onServer: boolean): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = listFor(query);
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => listFor(query).matches,
    () => onServer,
  );
}

/** Which of the theme's three layout variants holds now. */
export function useLayout(): Layout {
  const isWide = useMedia(WIDE, true);
  const isPortrait = useMedia("(orientation: portrait)", false);
  if (isWide) return "wide";
  return isPortrait ? "upright" : "sideways";
}

export function prefersReducedMotion(): boolean {
  return matchMedia(REDUCED_MOTION).matches;
}

export function useReducedMotion(): boolean {
  return useMedia(REDUCED_MOTION, false);
}
