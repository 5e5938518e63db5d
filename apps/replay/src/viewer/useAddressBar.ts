import { useEffect, useRef } from "react";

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
