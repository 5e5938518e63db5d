"use client";

import clsx from "clsx";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { keepSites } from "./browser/service-worker";
import { allowSoundsOnGesture } from "./browser/sounds";
import { allowTranslation } from "./browser/translation";
import { MessageLine } from "./controls/MessageLine";
import { guardPage } from "./guard/page";
import { useKnownLocale } from "./language/locale";

/** Goes once around a whole site. It hides the exported English until the language is known. */
export function ParlourRoot({ children }: { readonly children: ReactNode }): ReactNode {
  const locale = useKnownLocale();
  useLayoutEffect(() => {
    if (locale) document.documentElement.lang = locale;
  }, [locale]);
  useLayoutEffect(() => allowTranslation(), []);
  useEffect(() => allowSoundsOnGesture(), []);
  useEffect(() => guardPage(), []);
  useEffect(() => locale && keepSites(locale), [locale]);
  return (
    <div className={clsx("contents", !locale && "invisible")}>
      {children}
      <MessageLine />
    </div>
  );
}
