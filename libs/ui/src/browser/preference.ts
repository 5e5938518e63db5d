import { useCallback, useSyncExternalStore } from "react";

type Value = string | number | boolean;

const PREFIX = "parlour.";
/** What could not be saved, as in a private window, still holds until the page closes. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

function stored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Anything stored that is not of the fallback's type counts as unset. */
export function readPreference<T extends Value>(key: string, fallback: T): T {
  try {
    const value: unknown = JSON.parse(stored(key) ?? "null");
    return typeof value === typeof fallback ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

export function writePreference(key: string, value: Value): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
  for (const listener of listeners) listener();
}

/** The keys of all that the site keeps in this browser. */
export function preferenceKeys(): string[] {
  try {
    const saved = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Removes all that the site keeps in this browser, except these preferences. */
export function clearPreferences(kept: readonly string[]): void {
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && !kept.includes(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
    }
  } catch {
    // Without storage, nothing was kept.
  }
  for (const listener of listeners) listener();
}

export function watchPreferences(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Like `useState`, but remembered by this browser and shared by its tabs. */
export function usePreference(key: string, fallback: boolean): [boolean, (value: boolean) => void];
export function usePreference(key: string, fallback: number): [number, (value: number) => void];
export function usePreference(key: string, fallback: string): [string, (value: string) => void];
export function usePreference(key: string, fallback: Value): [Value, (value: never) => void] {
  const value = useSyncExternalStore(
    watchPreferences,
    () => readPreference(key, fallback),
    () => fallback,
  );
  return [value, useCallback((next: Value) => writePreference(key, next), [key])];
}
