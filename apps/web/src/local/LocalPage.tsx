"use client";

import { TableProvider, useTable, type LocalGame } from "@parlour/client";
import { useGameUi } from "@parlour/games-ui";
import { forgetHandedOver, localGameAddress, newGameId } from "@parlour/local";
import type { Opening, Running } from "@parlour/local";
import { lazy, Suspense, useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { loadRules } from "../table/rules";
import { readAddress, type Wanted } from "./addresses";
import { LocalPlay, type LocalTableProps } from "./LocalPlay";
import { FaultPage, Loading } from "./Notices";
import { useFirstSession } from "./openings";
import { PassedAround } from "./PassedAround";
import { useRunning, type Session } from "./running";

const GameList = lazy(() => import("./GameList"));
const SetUp = lazy(() => import("./SetUp"));

const NEVER_CHANGES = (): (() => void) => () => undefined;

let firstWanted: Wanted | undefined;

/** The page rewrites its address once a game has begun, and that asks for nothing new. */
function wantedAtFirst(): Wanted {
  return (firstWanted ??= readAddress(location.search));
}

export function LocalPage(): ReactNode {
  const wanted = useSyncExternalStore(NEVER_CHANGES, wantedAtFirst, () => undefined);
  if (!wanted) return <Loading />;
  return (
    <Suspense fallback={<Loading />}>
      {wanted.type === "list" ? <GameList /> : <Sessions wanted={wanted} />}
    </Suspense>
  );
}

/** One game after another, with no new page between them. */
function Sessions({ wanted }: { readonly wanted: Wanted }): ReactNode {
  const first = useFirstSession(wanted);
  const [next, setNext] = useState<Session>();
  const session = next ?? first;
  if (session === undefined) return <Loading />;
  if (session === null) return <FaultPage fault="refused" />;
  const begin = (opening: Opening): void => setNext({ id: newGameId(), opening });
  return <RunningTable key={session.id} session={session} onNext={begin} />;
}

interface RunningTableProps extends Pick<LocalTableProps, "onNext"> {
  readonly session: Session;
}

function RunningTable({ session, onNext }: RunningTableProps): ReactNode {
  const { game, status } = useRunning(session) ?? {};
  if (status && "fault" in status) return <FaultPage fault={status.fault} id={session.id} />;
  if (!game || !status) return <Loading />;
  // With several people, the page follows what they all may see, and lends itself to each in turn.
  const [only] = status.status !== "open" && status.people.length === 1 ? status.people : [];
  return (
    <TableProvider key={only} connection={game.seenBy(only ?? null)} loadRules={loadRules}>
      <FollowedTable game={game} running={status} onNext={onNext} />
    </TableProvider>
  );
}

/** Keeps the address at the game, so that a reload comes back to it, or is warned of if it cannot. */
function useComingBack({ id }: LocalGame, { status, isSaved }: Running): void {
  const hasBegun = status !== "open";
  useEffect(() => {
    if (!hasBegun) return;
    history.replaceState(history.state, "", localGameAddress(id));
    forgetHandedOver();
  }, [hasBegun, id]);
  const isAtRisk = status === "playing" && !isSaved;
  useEffect(() => {
    if (!isAtRisk) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isAtRisk]);
}

function FollowedTable(props: Omit<LocalTableProps, "table" | "ui">): ReactNode {
  const { game, running } = props;
  const table = useTable();
  const ui = useGameUi(running.game);
  useComingBack(game, running);
  if (table?.events.length === 0) return <SetUp table={table} game={game} />;
  if (!table || !ui) return <Loading />;
  const Play = running.people.length > 1 ? PassedAround : LocalPlay;
  return <Play {...props} table={table} ui={ui} />;
}
