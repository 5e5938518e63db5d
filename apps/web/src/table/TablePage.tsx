"use client";

import { remoteTable, TableProvider, useClient, useConnectionStatus } from "@parlour/client";
import { useTable, useTableStatus, type Table } from "@parlour/client";
import { useGameUi } from "@parlour/games-ui";
import { Button, loadPart, useKitText } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import {
  useEffect,
  useMemo,
  useSyncExternalStore,
  type ComponentProps,
  type ReactNode,
} from "react";
import { PeopleProvider } from "../people/People";
import { Game } from "../play/Game";
import { isBigScreen } from "../site/addresses";
import { UnlessBanned } from "../site/Banned";
import { Contact } from "../site/Footer";
import { useSiteText } from "../site/messages";
import { withRemovedNames } from "../site/names";
import { HomeLink, NoticePage } from "../site/Page";
import type WaitingRoom from "../waiting/WaitingRoom";
import { KeptAutoAnswer } from "./AutoAnswer";
import { useTableText } from "./messages";
import { Opening } from "./Opening";
import { loadRules } from "./rules";

/** Why a table may close before its game begins, other than that everyone has left. */
const CLOSINGS = ["host", "idle", "server-full", "operator", "withdrawn"] as const;

const NEVER_CHANGES = (): (() => void) => () => undefined;

/** A link from a message often ends in the sentence's full stop or bracket. */
function tableInAddress(): string {
  return /^\/t\/([0-9a-z]*)/.exec(location.pathname.toLowerCase())?.[1] ?? "";
}

/** One exported page answers for every table, so only the browser knows which this is. */
export function TablePage(): ReactNode {
  const client = useClient();
  const id = useSyncExternalStore(NEVER_CHANGES, tableInAddress, () => undefined);
  if (id === undefined) return <Loading />;
  return (
    <UnlessBanned>
      <TableProvider key={id} connection={remoteTable(client, id)} loadRules={loadRules}>
        <FollowedTable />
      </TableProvider>
    </UnlessBanned>
  );
}

function Loading(): ReactNode {
  const t = useTableText();
  return useConnectionStatus() === "offline" ? (
    <NoticePage kind="offline" title={t("unreachable.title")}>
      {t("unreachable.about")}
    </NoticePage>
  ) : (
    <Opening />
  );
}

function Damaged(): ReactNode {
  const t = useTableText();
  const site = useSiteText();
  const actions = (
    <>
      <HomeLink variant="primary" />
      <Button icon="repeat" onClick={() => location.reload()}>
        {site("crash.reload")}
      </Button>
    </>
  );
  return (
    <NoticePage kind="error" title={t("damaged.title")} actions={actions}>
      {t("damaged.about")}
      <Contact />
    </NoticePage>
  );
}

/** The table, with its erased names in the page's language. */
function useShownTable(): Table | undefined {
  const table = useTable();
  const removed = useKitText()("removed");
  return useMemo(() => {
    if (!table) return undefined;
    const seats = withRemovedNames(table.view.seats, removed);
    return seats === table.view.seats ? table : { ...table, view: { ...table.view, seats } };
  }, [table, removed]);
}

function FollowedTable(): ReactNode {
  const t = useTableText();
  const status = useTableStatus();
  const table = useShownTable();
  if (status === "damaged") return <Damaged />;
  if (status === "loading" || status === "ready") {
    return table ? (
      <PeopleProvider table={table}>
        <KnownTable table={table} />
      </PeopleProvider>
    ) : (
      <Loading />
    );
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
  // Until a rematch begins, its company stays together at the table before.
  const before = events.length === 0 ? view.rematchOf : undefined;
  useEffect(() => {
    if (before) location.replace(`/t/${before}`);
  }, [before]);

  if (before) return <Loading />;
  if (view.status === "abandoned" && events.length === 0) {
    return (
      <NoticePage kind="empty" title={t("closed.title")}>
        {t(`closed.${CLOSINGS.find((cause) => cause === view.abandoned) ?? "deserted"}`)}{" "}
        {t("closed.next")}
      </NoticePage>
    );
  }
  const Screen = view.you === null ? WatchedGame : Game;
  return (
    <>
      {ui?.autoAnswer && <KeptAutoAnswer table={table} offer={ui.autoAnswer} />}
      {events.length === 0 && <LoadedWaitingRoom table={table} ui={ui} tv={tv} />}
      {events.length > 0 &&
        (ui ? <Screen key={generation} table={table} ui={ui} tv={tv} /> : <Loading />)}
    </>
  );
}

/** Not `lazy`: React would keep the fallback up for 300 ms, though the script has come already. */
function usePart<Part>(name: string, load: () => Promise<Part>): Part | undefined {
  return useQuery({
    queryKey: ["part", name],
    queryFn: load,
    staleTime: "static",
    structuralSharing: false,
    retry: 2,
    throwOnError: true,
  }).data;
}

function LoadedWaitingRoom(props: ComponentProps<typeof WaitingRoom>): ReactNode {
  const part = usePart("waitingRoom", () =>
    loadPart("part:waiting-room", () => import("../waiting/WaitingRoom")),
  );
  return part ? <part.default {...props} /> : <Loading />;
}

function WatchedGame(props: ComponentProps<typeof Game>): ReactNode {
  const part = usePart("gallery", () =>
    loadPart("part:gallery", () => import("../gallery/Gallery")),
  );
  return part ? <Game {...props} Gallery={part.default} /> : <Loading />;
}
