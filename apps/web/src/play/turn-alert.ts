import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { playSound, SOUNDS } from "@parlour/ui";
import { useEffect, useEffectEvent } from "react";
import { useIsVisible, useTitle } from "../site/tab";
import { notify } from "../table/notifications";
import { usePlayText } from "./messages";

/** Makes sure that an awaited player knows it, wherever they are looking. */
export function useTurnAlert({ view }: Table, isAwaited: boolean): void {
  const t = usePlayText();
  const game = useGameWords()(view.game).title;
  const isVisible = useIsVisible();
  useTitle(isAwaited ? `● ${t("yourMove")} · ${game}` : `${game} · Parlour`, isAwaited);
  useEffect(() => {
    if (isAwaited) playSound(SOUNDS.turn);
  }, [isAwaited]);
  const call = useEffectEvent(() => notify(t("yourMove"), t("awaited", { game })));
  useEffect(() => (isAwaited && !isVisible ? call() : undefined), [isAwaited, isVisible]);
}
