import { countingSince, type Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { ownSeat, warningTime } from "@parlour/table";
import { useLocale } from "@parlour/ui";
import { useEffect, useEffectEvent } from "react";
import { useIsVisible } from "../site/tab";
import { useNoticeText } from "./messages";
import { useNoticeChoice } from "./permission";
import { notify, type PageNotice } from "./worker";

/** How long it is until the player should be warned, if ever. */
function untilWarning(table: Table): number | null {
  const { view, clock } = table;
  const time = warningTime(view, countingSince(table) + (view.turnSeconds ?? 0) * 1000);
  return time === null ? null : time - clock.now();
}

/** The server pushes nothing to a player who has the table open, so a hidden tab tells them itself. */
export function useHiddenTabNotices(table: Table, isAwaited: boolean, isInvited: boolean): void {
  const t = useNoticeText();
  const language = useLocale();
  const { id, view } = table;
  const game = useGameWords()(view.game).title;
  const isVisible = useIsVisible();
  const isDue = useNoticeChoice().isOn && !isVisible && ownSeat(view) !== undefined;
  const tell = useEffectEvent((kind: PageNotice["kind"]) =>
    notify({
      kind,
      title: t(`${kind}.title`),
      body: t(`${kind}.body`, { game }),
      language,
      path: `/t/${id}`,
    }),
  );

  const isTurn = isDue && isAwaited;
  useEffect(() => (isTurn ? tell("turn") : undefined), [isTurn]);

  // It replaces the turn's notification, and is taken down with that.
  const warnIn = useEffectEvent(() => untilWarning(table));
  const movedTo = table.presence.movedClock?.to;
  useEffect(() => {
    const delay = isTurn ? warnIn() : null;
    if (delay === null || delay <= 0) return;
    const timer = setTimeout(() => tell("warning"), delay);
    return () => clearTimeout(timer);
  }, [isTurn, view.waitingSince, movedTo]);

  // Only an offer that comes while the tab is hidden is news.
  const tellOfRematch = useEffectEvent(() => (isDue ? tell("rematch") : undefined));
  useEffect(() => (isInvited ? tellOfRematch() : undefined), [isInvited]);
}
