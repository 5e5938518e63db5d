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

/** An urgent tab gets the icon that says so too. Gives the function that names it as before. */
export function nameTab(title: string, isUrgent: boolean): () => void {
  const before = document.title;
  document.title = title;
  const icon = document.querySelector('link[rel="icon"]');
  icon?.setAttribute("href", isUrgent ? "/icon-alert.svg" : "/icon.svg");
  return () => void nameTab(before, false);
}

export function useTitle(title: string, isUrgent = false): void {
  useEffect(() => {
    nameTab(title, isUrgent);
  }, [title, isUrgent]);
}
