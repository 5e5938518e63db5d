import type { ReactNode } from "react";
import type { createTranslator } from "use-intl/core";
import { formatMessage, type Values } from "./format";
import { useLocale, type Locale } from "./locale";

interface Messages {
  readonly [key: string]: string | Messages;
}

/** The keys of the English messages, with any text. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};

/** `t("key", values)`, `t.rich("key", values)` and `t.has("key")`, with use-intl's types. */
export type Translator<English extends Messages> = ReturnType<typeof createTranslator<English>>;

function translator<English extends Messages>(
  locale: Locale,
  messages: Messages,
): Translator<English> {
  const find = (key: string): unknown =>
    key
      .split(".")
      .reduce<unknown>((within, name) => (within as Messages | undefined)?.[name], messages);
  const t = (key: string, values?: Values): ReactNode => {
    const message = find(key);
    if (typeof message === "string") return formatMessage(message, locale, values);
    console.error(`There is no message "${key}".`);
    return key;
  };
  const has = (key: string): boolean => find(key) !== undefined;
  return Object.assign(t, { rich: t, has }) as unknown as Translator<English>;
}

export interface Catalogue<English extends Messages> {
  /** The hook: the messages in the page's language. */
  (): Translator<English>;
  /** The messages in a given language, outside React. */
  in(locale: Locale): Translator<English>;
}

/** Binds a part's own messages, so that they load with that part: `useText = catalogue({en, ru})`. */
export function catalogue<English extends Messages>(messages: {
  readonly en: English;
  readonly ru: Translation<NoInfer<English>>;
}): Catalogue<English> {
  const translators: Partial<Record<Locale, Translator<English>>> = {};
  const inLocale = (locale: Locale): Translator<English> =>
    (translators[locale] ??= translator(locale, messages[locale] as English));
  const useText = (): Translator<English> => inLocale(useLocale());
  return Object.assign(useText, { in: inLocale });
}

const LISTS = { en: new Intl.ListFormat("en-GB"), ru: new Intl.ListFormat("ru") };

/** "Ann, Bob and Cy", as the language would join them. */
export function listOf(locale: Locale, items: readonly string[]): string {
  return LISTS[locale].format(items);
}
