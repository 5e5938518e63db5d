"use client";

import { remoteTable, TableProvider, useClient, useConnectionStatus } from "@parlour/client";
import { useTable, useTableStatus, type Table } from "@parlour/client";
import type { Rules } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { loadGameUi, MANIFESTS, useGameUi } from "@parlour/games-ui";
import { lazy, Suspense, useEffect, useSyncExternalStore, type ReactNode } from "react";
import { Game } from "../play/Game";
import { isBigScreen } from "../site/addresses";
import { NoticePage } from "../site/Page";
import { useTableText } from "./messages";

const WaitingRoom = lazy(() => import("../waiting/WaitingRoom"));

const NEVER_CHANGES = (): (() => void) => () => undefined;

/** A link from a message often ends in the sentence's full stop or bracket. */
function tableInAddress(): string {
  return /^\/t\/([0-9a-z]*)/.exec(location.pathname.toLowerCase())?.[1] ?? "";
}

function loadRules(game: GameId): Promise<Rules> {
  // The scene is wanted next, so it need not wait for the rules.
  loadGameUi(game).catch(() => undefined);
  return MANIFESTS[game].loadRules();
}

/** One exported page answers for every table, so only the browser knows which this is. */
export function TablePage(): ReactNode {
  const client = useClient();
  const id = useSyncExternalStore(NEVER_CHANGES, tableInAddress, () => undefined);
  if (id === undefined) return <Loading />;
  return (
    <TableProvider key={id} connection={remoteTable(client, id)} loadRules={loadRules}>
      <FollowedTable />
    </TableProvider>
  );
}

function Loading(): ReactNode {
  const t = useTableText();
  return useConnectionStatus() === "offline" ? (
    <NoticePage kind="offline" title={t("unreachable.title")}>
      {t("unreachable.about")}
    </NoticePage>
  ) : (
    <NoticePage kind="loading" title={t("loading")} actions={null} />
  );
}

function FollowedTable(): ReactNode {
  const t = useTableText();
  const status = useTableStatus();
  const table = useTable();
  if (status === "loading" || status === "ready") {
    return table ? <KnownTable table={table} /> : <Loading />;
  }
  return (
    <NoticePage kind={status === "missing" ? "missing" : "offline"} title={t(`${status}.title`)}>
      {t(`${status}.about`)}
    </NoticePage>
  );
}

function KnownTable({ table }: { readonly table: Table }): ReactNode {
  const t = useTableText();
  const { view, events, generation } = table;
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
  if (events.length === 0) {
    return (
      <Suspense fallback={<Loading />}>
        <WaitingRoom table={table} tv={tv} />
      </Suspense>
    );
  }
  return ui ? <Game key={generation} table={table} ui={ui} tv={tv} /> : <Loading />;
}
