import type { Rules } from "@parlour/engine";
import type { Entry, PresenceView, TableView } from "@parlour/table";
import { assign, enqueueActions, fromCallback, fromPromise, setup } from "xstate";
import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { reasonOf, retryDelay } from "../failure";
import type { Marks, TableConnection, TableRequest } from "./connection";
import { outboxMachine, type OutboxActor } from "./outbox-machine";
import { marksAfter, readUnsentMarks, type MarkStorage } from "./pending";
import { loadedTable, stillValid, withEntries, type Loaded, type Table } from "./table";

export interface TableInput {
  readonly connection: TableConnection;
  /** The client knows no game, so the page hands it the one that it needs. */
  readonly loadRules: (game: TableView["game"], status: TableView["status"]) => Promise<Rules>;
  readonly storage: MarkStorage;
}

/** What has come since the view. The rules and the entries are fetched side by side. */
type Arrived = Omit<Loaded, "rules"> & { readonly rules?: Rules };

interface Context extends TableInput {
  readonly outbox: OutboxActor;
  /** What the page shows. It stays as it is through a break, until all that was missed has come. */
  readonly table: Table | undefined;
  /** The viewer's notebook, as it is saved. */
  readonly marks: Marks;
  readonly arrived: Arrived | undefined;
  /** The last failure, and how many there have been, since the table was last shown. */
  readonly error: unknown;
  readonly failures: number;
}

type Event =
  | { type: "entries"; entries: readonly Entry[] }
  | { type: "presence"; presence: PresenceView }
  | { type: "rules"; rules: Rules }
  | { type: "marks"; marks: Marks }
  | { type: "marked"; request: TableRequest }
  | { type: "failed"; error: unknown };

function arrivedOf({ arrived }: Context): Arrived {
  if (!arrived) throw new Error("The table's view has not come yet.");
  return arrived;
}

function withArrived(context: Context, more: Partial<Arrived>): Pick<Context, "arrived"> {
  return { arrived: { ...arrivedOf(context), ...more } };
}

const follow = fromCallback<Event, Context>(({ input, sendBack }) => {
  const { connection, loadRules } = input;
  const { view, entries } = arrivedOf(input);
  const onError = (error: unknown): void => sendBack({ type: "failed", error });
  loadRules(view.game, view.status).then((rules) => sendBack({ type: "rules", rules }), onError);
  const watchMarks = (): (() => void) =>
    connection.watchMarks((marks) => sendBack({ type: "marks", marks }), onError);
  const isSittingDown = ({ seq, event }: Entry): boolean =>
    seq > view.version && event.type === "sat" && "you" in event;
  let stopMarks = view.you === null ? undefined : watchMarks();
  const stop = connection.watch(entries.length, {
    onEntries(more) {
      if (more.some(isSittingDown)) stopMarks ??= watchMarks();
      sendBack({ type: "entries", entries: more });
    },
    onPresence: (presence) => sendBack({ type: "presence", presence }),
    onError,
  });
  return () => {
    stop();
    stopMarks?.();
  };
});

/** Follows one table without a gap or a repeat: one view on each connection, then entries alone. */
export const tableMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as TableInput },
  actors: {
    view: fromPromise<TableView, TableConnection>(({ input }) => input.view()),
    follow,
    outbox: outboxMachine,
  },
  guards: {
    hasCaughtUp: ({ context: { arrived } }) =>
      arrived?.rules !== undefined && arrived.entries.length >= arrived.view.version,
    isMissing: ({ context }) => reasonOf(context.error) === "no-such-table",
    isDamaged: ({ context }) => reasonOf(context.error) === "table-damaged",
  },
  delays: { retry: ({ context }) => retryDelay(context.error, context.failures) },
  actions: {
    begin: assign(({ context }, view: TableView) => ({
      marks: context.table?.view.you === view.you ? context.marks : {},
      arrived: {
        id: context.connection.id,
        view,
        clock: context.connection.clock,
        entries: stillValid(context.table, view)?.entries ?? [],
        presence: undefined,
      },
    })),
    show: enqueueActions(({ context, enqueue }) => {
      const { outbox, storage, table: known } = context;
      const table = loadedTable(arrivedOf(context) as Loaded, known);
      enqueue.assign({ table, error: undefined, failures: 0 });
      enqueue.sendTo(outbox, { type: "reloaded", version: table.view.version });
      // Only a player may send them: a television shares its browser's storage, and not its seat.
      const isNewlySeated = table.view.you !== null && (known?.view.you ?? null) === null;
      const marks = isNewlySeated && readUnsentMarks(storage, table.id);
      if (marks) enqueue.sendTo(outbox, { type: "send", request: { type: "mark", marks } });
    }),
    fold: enqueueActions(({ context, enqueue }, entries: readonly Entry[]) => {
      if (!context.table) return;
      const table = withEntries(context.table, entries);
      enqueue.assign({ table });
      enqueue.sendTo(context.outbox, { type: "advanced", version: table.view.version });
    }),
  },
}).createMachine({
  id: "table",
  context: ({ input, spawn, self }) => ({
    ...input,
    outbox: spawn("outbox", {
      input: {
        ...input,
        onAccepted: (request) => {
          if (request.type === "mark") self.send({ type: "marked", request });
        },
      },
    }),
    table: undefined,
    marks: {},
    arrived: undefined,
    error: undefined,
    failures: 0,
  }),
  on: {
    marks: { actions: assign({ marks: ({ event }) => event.marks }) },
    // Only its own cells: an answer may be overtaken by the news of another device's mark.
    marked: {
      actions: assign({
        marks: ({ context, event }) => marksAfter(context.marks, [event.request]),
      }),
    },
  },
  initial: "loading",
  states: {
    loading: {
      invoke: {
        src: "view",
        input: ({ context }) => context.connection,
        onDone: {
          target: "following",
          actions: { type: "begin", params: ({ event }) => event.output },
        },
        onError: { target: "interrupted", actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    following: {
      invoke: { src: "follow", input: ({ context }) => context },
      on: {
        failed: { target: "interrupted", actions: assign({ error: ({ event }) => event.error }) },
      },
      initial: "catchingUp",
      states: {
        // History comes in pages, and the screen should not pass through them.
        catchingUp: {
          always: { guard: "hasCaughtUp", target: "live", actions: "show" },
          on: {
            rules: {
              actions: assign(({ context, event: { rules } }) => withArrived(context, { rules })),
            },
            presence: {
              actions: assign(({ context, event: { presence } }) =>
                withArrived(context, { presence }),
              ),
            },
            entries: {
              actions: assign(({ context, event }) =>
                withArrived(context, {
                  entries: [...arrivedOf(context).entries, ...event.entries],
                }),
              ),
            },
          },
        },
        live: {
          on: {
            entries: { actions: { type: "fold", params: ({ event }) => event.entries } },
            presence: {
              actions: assign(({ context: { table }, event: { presence } }) => ({
                table: table && { ...table, presence },
              })),
            },
          },
        },
      },
    },
    interrupted: {
      entry: assign({ failures: ({ context }) => context.failures + 1 }),
      always: [
        { guard: "isMissing", target: "missing" },
        { guard: "isDamaged", target: "damaged" },
      ],
      after: { retry: "loading" },
    },
    missing: {},
    damaged: {},
  },
});

export type TableActor = ActorRefFrom<typeof tableMachine>;

/** `unavailable`: the server is in reach, but cannot open the table just now. */
export type TableStatus = "loading" | "unavailable" | "missing" | "damaged" | "ready";

export function tableStatusOf({ value, context }: SnapshotFrom<typeof tableMachine>): TableStatus {
  if (value === "missing" || value === "damaged") return value;
  if (context.table) return "ready";
  return reasonOf(context.error) === "no-answer" ? "loading" : "unavailable";
}

/** Reports the table now and at each change. Gives the function that stops it. */
export function followTable(actor: TableActor, onTable: (table: Table) => void): () => void {
  const report = (): void => {
    const { table } = actor.getSnapshot().context;
    if (table) onTable(table);
  };
  const changes = actor.subscribe(report);
  report();
  return () => changes.unsubscribe();
}
