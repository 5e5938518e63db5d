import type { GameRecord } from "@parlour/engine";
import { isOver } from "@parlour/table";
import { useQuery } from "@tanstack/react-query";
import { shallowEqual, useActorRef, useSelector } from "@xstate/react";
import { use, useCallback, useMemo, type ReactNode } from "react";
import type { Answer, Marks, TableRequest } from "./connection";
import { TableContext } from "./context";
import { pendingOf, sendThrough, type OutboxActor } from "./outbox-machine";
import { marksAfter, tableAfter } from "./pending";
import { playbackMachine, shownOf, type Pacing, type Shown } from "./playback-machine";
import type { Table } from "./table";
import { followTable, tableMachine, tableStatusOf } from "./table-machine";
import type { TableActor, TableInput, TableStatus } from "./table-machine";

interface TableProviderProps extends Pick<TableInput, "connection" | "loadRules"> {
  readonly children: ReactNode;
}

/** Follows one table for as long as it is mounted. For another table, remount it with a `key`. */
export function TableProvider({ connection, loadRules, children }: TableProviderProps): ReactNode {
  const actor = useActorRef(tableMachine, {
    input: { connection, loadRules, storage: () => localStorage },
  });
  return <TableContext value={actor}>{children}</TableContext>;
}

export function useTableActor(): TableActor {
  const actor = use(TableContext);
  if (!actor) throw new Error("There is no TableProvider above this component.");
  return actor;
}

function useOutbox(): OutboxActor {
  return useTableActor().getSnapshot().context.outbox;
}

/** The requests of these types that the table does not show yet. */
export function usePending(...types: TableRequest["type"][]): readonly TableRequest[] {
  return useSelector(
    useOutbox(),
    ({ context }) => pendingOf(context).filter(({ type }) => types.includes(type)),
    shallowEqual,
  );
}

export function useTableStatus(): TableStatus {
  return useSelector(useTableActor(), tableStatusOf);
}

/** The table, with the viewer's own changes shown ahead of the server. */
export function useTable(): Table | undefined {
  const table = useSelector(useTableActor(), ({ context }) => context.table);
  const pending = usePending("configure", "sit", "autoAnswer", "act");
  return useMemo(() => table && tableAfter(table, pending), [table, pending]);
}

/** The viewer's notebook, with its unsent marks. */
export function useMarks(): Marks {
  const saved = useSelector(useTableActor(), ({ context }) => context.marks);
  const pending = usePending("mark");
  return useMemo(() => marksAfter(saved, pending), [saved, pending]);
}

/** Gives a function that puts a request in the outbox. Its promise rejects with a refusal. */
export function useTableRequest(): (request: TableRequest) => Promise<Answer> {
  const outbox = useOutbox();
  return useCallback((request) => sendThrough(outbox, request), [outbox]);
}

/** The game with its secrets, once it is over. */
export function useRecord({ id, generation, view }: Table): GameRecord | undefined {
  const { connection } = useTableActor().getSnapshot().context;
  return useQuery({
    queryKey: ["record", id, generation],
    queryFn: () => connection.record(),
    enabled: isOver(view),
    staleTime: "static",
  }).data;
}

/** What the screen shows of a game, and the ways to change that. */
export interface Playback extends Shown {
  /** Jumps over the events that still wait to be shown. */
  readonly catchUp: () => void;
  readonly seek: (at: number) => void;
  readonly goLive: () => void;
  /** Shows events without animation until the viewer's own turn. */
  readonly skip: () => void;
  readonly stopSkipping: () => void;
}

/** Plays the table's game on this screen. `pacing` is read once. */
export function usePlayback(table: Table, pacing: Pacing): Playback {
  const source = useTableActor();
  const actor = useActorRef(playbackMachine, {
    input: { table, pacing, follow: (onTable) => followTable(source, onTable) },
  });
  return {
    ...useSelector(actor, shownOf, shallowEqual),
    catchUp: () => actor.send({ type: "catchUp" }),
    seek: (at) => actor.send({ type: "seek", at }),
    goLive: () => actor.send({ type: "seek", at: Infinity }),
    skip: () => actor.send({ type: "skip" }),
    stopSkipping: () => actor.send({ type: "stopSkipping" }),
  };
}
