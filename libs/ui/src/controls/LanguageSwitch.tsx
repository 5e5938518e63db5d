import clsx from "clsx";
import type { ReactNode } from "react";
import { setLocale, useLocale } from "../language/locale";
import { buttonClass } from "./Button";

/** Each language is offered in itself, for someone who cannot read the other. */
const OTHER = {
  en: { locale: "ru", name: "Русский", short: "Рус" },
  ru: { locale: "en", name: "English", short: "Eng" },
} as const;

export function LanguageSwitch({ className }: { readonly className?: string }): ReactNode {
  const { locale, name, short } = OTHER[useLocale()];
  return (
    <button
      type="button"
      lang={locale}
      translate="no"
      aria-label={name}
      title={name}
      onClick={() => setLocale(locale)}
      // Its three letters alone would have an English page fetch the Cyrillic font.
      className={clsx(buttonClass("quiet"), "px-2! font-[system-ui] text-sm", className)}
    >
      {short}
    </button>
  );
}
