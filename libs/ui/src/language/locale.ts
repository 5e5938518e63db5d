import { useSyncExternalStore } from "react";
import { readPreference, watchPreferences, writePreference } from "../browser/preference";

export const LOCALES = ["en", "ru"] as const;
export type Locale = (typeof LOCALES)[number];

const LOCALE = "locale";

/** The first of the wished-for language tags that we speak, or else English. */
export function chooseLocale(wishes: readonly string[]): Locale {
  const spoken = wishes.flatMap((tag) =>
    LOCALES.filter((locale) => locale === tag.toLowerCase().split("-")[0]),
  );
  return spoken[0] ?? "en";
}

/** The same choice as an expression, for a script that runs before the site's own have come. */
export const LOCALE_SCRIPT =
  `([(()=>{try{return JSON.parse(localStorage["parlour.${LOCALE}"])}catch{}})(),...navigator.languages]` +
  `.map(tag=>String(tag).toLowerCase().split("-")[0]).find(tag=>${JSON.stringify(LOCALES)}.includes(tag))??"en")`;

let current: Locale | undefined;

// Remembered between renders, as every piece of text on the page asks.
function currentLocale(): Locale {
  return (current ??= chooseLocale([readPreference(LOCALE, ""), ...navigator.languages]));
}

function watchLocale(listener: () => void): () => void {
  return watchPreferences(() => {
    current = undefined;
    listener();
  });
}

export function setLocale(locale: Locale): void {
  current = undefined;
  writePreference(LOCALE, locale);
}

/** `undefined` in an exported page, which cannot know who will open it. */
export function useKnownLocale(): Locale | undefined {
  return useSyncExternalStore(watchLocale, currentLocale, () => undefined);
}

export function useLocale(): Locale {
  return useKnownLocale() ?? "en";
}
