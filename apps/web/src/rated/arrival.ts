import { playSound, SOUNDS, useLocale } from "@parlour/ui";
import { useEffect } from "react";
import { useNoticeChoice } from "../notices/permission";
import { notify } from "../notices/worker";
import { nameTab, useIsVisible } from "../site/tab";
import { useRatedText } from "./messages";

/** The next page would cut the chime short. */
const CHIME_MS = 600;

/**
 * Takes the guest to the table that was found. A hidden tab calls them and waits here, because the
 * table's page could make no sound before it is touched.
 */
export function useArrival(table: string | undefined, game: string): void {
  const t = useRatedText();
  const language = useLocale();
  const isVisible = useIsVisible();
  const mayNotify = useNoticeChoice().isOn;
  const title = t("search.found");
  const body = t("search.waits", { game });
  useEffect(() => {
    if (!table) return;
    playSound(SOUNDS.turn);
    return nameTab(`● ${title} · ${game}`, true);
  }, [table, title, game]);

  useEffect(() => {
    if (!table || isVisible || !mayNotify) return;
    return notify({ kind: "turn", title, body, language, path: `/t/${table}` });
  }, [table, isVisible, mayNotify, title, body, language]);

  useEffect(() => {
    if (!table || !isVisible) return;
    const timer = setTimeout(() => location.assign(`/t/${table}`), CHIME_MS);
    return () => clearTimeout(timer);
  }, [table, isVisible]);
}
