import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { playSound, SOUNDS } from "@parlour/ui";
import { useEffect } from "react";
import { useHiddenTabNotices } from "../notices/hidden-tab";
import { useTitle } from "../site/tab";
import { usePlayText } from "./messages";

/** Makes sure that an awaited player knows it, wherever they are looking. */
export function useTurnAlert(table: Table, isToMove: boolean, isInvited: boolean): void {
  const t = usePlayText();
  const game = useGameWords()(table.view.game).title;
  const isAwaited = isToMove || isInvited;
  const wanted = t(isInvited ? "invited" : "yourMove");
  useTitle(isAwaited ? `● ${wanted} · ${game}` : `${game} · Parlour`, isAwaited);
  useEffect(() => {
    if (isAwaited) playSound(SOUNDS.turn);
  }, [isAwaited]);
  useHiddenTabNotices(table, isToMove, isInvited);
}
