import type { Table } from "@parlour/client";
import { useEffect, useState } from "react";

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
