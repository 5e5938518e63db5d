"use client";

import { useGameUi } from "@parlour/games-ui";
import { lazy, Suspense, useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { useCell } from "../line/cell";
import { isBigScreen, useLineStatus } from "../line/line";
import { Game } from "../play/Game";
import { NoticePage } from "../site/Page";
import { Feed, type Table } from "./feed";
import { useTableText } from "./messages";

const WaitingRoom = lazy(() => import("../waiting/WaitingRoom"));

const NEVER_CHANGES = (): (() => void) => () => undefined;

/** A link from a message often ends in the sentence's full stop or bracket. */
function tableInAddress(): string {
  return /^\/t\/([0-9a-z]*)/.exec(location.pathname.toLowerCase())?.[1] ?? "";
}

/** One exported page answers for every table, so only the browser knows which this is. */
export function TablePage(): ReactNode {
  const id = useSyncExternalStore(NEVER_CHANGES, tableInAddress, () => undefined);
  return id === undefined ? <Loading /> : <FollowedTable id={id} />;
}

function Loading(): ReactNode {
  const t = useTableText();
  return useLineStatus() === "offline" ? (
    <NoticePage kind="offline" title={t("unreachable.title")}>
      {t("unreachable.about")}
    </NoticePage>
  ) : (
    <NoticePage kind="loading" title={t("loading")} actions={null} />
  );
}

function FollowedTable({ id }: { readonly id: string }): ReactNode {
  const t = useTableText();
  const [feed] = useState(() => new Feed(id));
  useEffect(() => feed.start(), [feed]);
  const news = useCell(feed.news);
  if (news === "loading") return <Loading />;
  if (typeof news !== "string") return <KnownTable table={news} />;
  return (
    <NoticePage kind={news === "missing" ? "missing" : "offline"} title={t(`${news}.title`)}>
      {t(`${news}.about`)}
    </NoticePage>
  );
}

function KnownTable({ table }: { readonly table: Table }): ReactNode {
  const t = useTableText();
  const { view, events, reading } = table;
  const ui = useGameUi(view.game);
  const tv = isBigScreen();
  useEffect(() => {
    if (tv && view.rematch) location.replace(`/t/${view.rematch}?tv`);
  }, [tv, view.rematch]);

  if (view.status === "abandoned" && events.length === 0) {
    return (
      <NoticePage kind="empty" title={t("closed.title")}>
        {t("closed.about")}
      </NoticePage>
    );
  }
  if (view.status === "open" || events.length === 0) {
    return (
      <Suspense fallback={<Loading />}>
        <WaitingRoom table={table} tv={tv} />
      </Suspense>
    );
  }
  return ui ? <Game key={reading} table={table} ui={ui} tv={tv} /> : <Loading />;
}
