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

/** Names the tab. An urgent one gets the icon that says so too. */
export function useTitle(title: string, isUrgent = false): void {
  useEffect(() => {
    document.title = title;
    const icon = document.querySelector('link[rel="icon"]');
    icon?.setAttribute("href", isUrgent ? "/icon-alert.svg" : "/icon.svg");
  }, [title, isUrgent]);
}
