import { useEffect, useSyncExternalStore } from "react";

function watchVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function useIsVisible(): boolean {
  return useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => true,
  );
}

/** Keeps the screen awake where the browser permits. A hidden tab loses the lock, so it asks anew. */
export function useWakeLock(isWanted: boolean): void {
  const isVisible = useIsVisible();
  useEffect(() => {
    if (!isWanted || !isVisible || !("wakeLock" in navigator)) return;
    const lock = navigator.wakeLock.request("screen").catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  }, [isWanted, isVisible]);
}

/** Names the tab. An urgent one gets the icon that says so too. */
export function useTitle(title: string, isUrgent = false): void {
  useEffect(() => {
    document.title = title;
    const icon = document.querySelector('link[rel="icon"]');
    icon?.setAttribute("href", isUrgent ? "/icon-alert.svg" : "/icon.svg");
  }, [title, isUrgent]);
}
