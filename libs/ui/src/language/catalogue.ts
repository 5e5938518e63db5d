import { createTranslator } from "use-intl/core";
import { useLocale, type Locale } from "./locale";

interface Messages {
  readonly [key: string]: string | Messages;
}

/** The keys of the English messages, with any text. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};

/** use-intl's translator: `t("key", values)` and `t.rich("key", values)`. */
export type Translator<English extends Messages> = ReturnType<typeof createTranslator<English>>;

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
    (translators[locale] ??= createTranslator({ locale, messages: messages[locale] as English }));
  const useText = (): Translator<English> => inLocale(useLocale());
  return Object.assign(useText, { in: inLocale });
}

const LISTS = { en: new Intl.ListFormat("en-GB"), ru: new Intl.ListFormat("ru") };

/** "Ann, Bob and Cy", as the language would join them. */
export function listOf(locale: Locale, items: readonly string[]): string {
  return LISTS[locale].format(items);
}
