import { localDate, type CaseDate } from "@parlour/cluedo";
import { useSyncExternalStore } from "react";

const LOOK_MS = 30_000;

function watchClock(listener: () => void): () => void {
  const timer = setInterval(listener, LOOK_MS);
  document.addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", listener);
  };
}

/** The player's own day. The exported page has none. */
export function useToday(): CaseDate | undefined {
  return useSyncExternalStore(
    watchClock,
    () => localDate(new Date()),
    () => undefined,
  );
}

export function caseAddress(date: CaseDate): string {
  return `/case?date=${date}`;
}
