import { useEffect } from "react";
import { useIsVisible } from "./tab";

/** A drag makes no click. */
const GESTURES = ["click", "touchend", "keyup"];

/** Holds a wake lock, until the function that it gives is called. */
export function keepAwake(wakeLock: WakeLock, page: EventTarget): () => void {
  const listening = new AbortController();
  let held: WakeLockSentinel | undefined;
  const isNeeded = (): boolean => !listening.signal.aborted && (held?.released ?? true);
  const ask = (): void => {
    if (!isNeeded()) return;
    wakeLock.request("screen").then(
      (lock) => {
        if (isNeeded()) held = lock;
        else void lock.release();
      },
      () => undefined,
    );
  };
  ask();
  // Safari grants a first lock only just after a tap, and any browser may take one back.
  for (const type of GESTURES) {
    page.addEventListener(type, ask, { capture: true, signal: listening.signal });
  }
  return () => {
    listening.abort();
    void held?.release();
  };
}

/** Keeps the screen awake where the browser permits. A hidden tab loses the lock, so it asks anew. */
export function useWakeLock(isWanted: boolean): void {
  const isVisible = useIsVisible();
  useEffect(() => {
    if (isWanted && isVisible && "wakeLock" in navigator) {
      return keepAwake(navigator.wakeLock, window);
    }
  }, [isWanted, isVisible]);
}
