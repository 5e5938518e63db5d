import { useCallback, useSyncExternalStore } from "react";

export type Layout = "wide" | "upright" | "sideways";

const WIDE = "(min-width: 900px) and (min-height: 540px)";
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

function useMedia(query: string, onServer: boolean): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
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
