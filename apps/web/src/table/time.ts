import { useEffect, useState } from "react";
import type { Table } from "./feed";

/** How long someone must be away before the server lets the others act for them. */
const AWAY_MS = 60_000;

/** The server's time, kept fresh while `isTicking`. */
export function useServerTime({ skew }: Table, isTicking: boolean, tickMs = 1_000): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(() => setNow(Date.now()), tickMs);
    return () => clearInterval(timer);
  }, [isTicking, tickMs]);
  return now + skew;
}

export function isLongGone(since: string | null, now: number): boolean {
  return since !== null && now - Date.parse(since) >= AWAY_MS;
}
