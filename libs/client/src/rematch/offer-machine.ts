import { assign, fromCallback, setup, type SnapshotFrom } from "xstate";
import type { TableConnection } from "../table/connection";
import type { Table } from "../table/table";
import { tableMachine, type TableInput } from "../table/table-machine";
import { offerOf, type NextTable, type Offer } from "./offer";

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 30_000;

interface Input {
  readonly old: Table;
  /** Reports the old table at each change. Gives the function that stops it. */
  readonly follow: (onTable: (table: Table) => void) => () => void;
  readonly connect: (id: string) => TableConnection;
  readonly page: Omit<TableInput, "connection">;
}

interface Context extends Input {
  readonly next: NextTable;
  readonly misses: number;
  /** The offer that this page has seen open, or has asked for. */
  readonly awaited: string | undefined;
}

type Event = { type: "old"; table: Table } | { type: "asked"; id: string };

/** Follows whichever table the old one names as its rematch, on a connection of its own. */
export const offerMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    input: {} as Input,
    children: {} as { next: "next" },
  },
  actors: {
    old: fromCallback<Event, Input>(({ input, sendBack }) =>
      input.follow((table) => sendBack({ type: "old", table })),
    ),
    next: tableMachine,
  },
  delays: { retry: ({ context }) => Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** context.misses) },
}).createMachine({
  id: "offer",
  context: ({ input }) => ({ ...input, next: undefined, misses: 0, awaited: undefined }),
  invoke: { src: "old", input: ({ context }) => context },
  on: {
    old: {
      guard: ({ context, event }) => event.table.view.rematch !== context.old.view.rematch,
      target: ".none",
      actions: assign(({ event }) => ({ old: event.table, next: undefined, misses: 0 })),
    },
    asked: { actions: assign({ awaited: ({ event }) => event.id }) },
  },
  initial: "none",
  states: {
    none: { always: { guard: ({ context }) => !!context.old.view.rematch, target: "following" } },
    following: {
      invoke: {
        id: "next",
        src: "next",
        input: ({ context: { page, connect, old } }) => ({
          ...page,
          connection: connect(old.view.rematch ?? ""),
        }),
        onSnapshot: [
          {
            guard: ({ event: { snapshot } }) =>
              snapshot.matches("missing") || snapshot.matches("damaged"),
            target: "missing",
          },
          {
            actions: assign(({ context, event }) => {
              const { table } = event.snapshot.context;
              const isOpen = table?.view.status === "open";
              return { next: table ?? context.next, awaited: isOpen ? table.id : context.awaited };
            }),
          },
        ],
      },
    },
    // The old table names the next a moment before it is made, or longer if a crash came between.
    missing: {
      entry: assign({ next: "missing" }),
      exit: assign({ misses: ({ context }) => context.misses + 1 }),
      after: { retry: "following" },
      on: {
        asked: { target: "following", actions: assign({ awaited: ({ event }) => event.id }) },
      },
    },
  },
});

export interface FollowedOffer extends Offer {
  /** The game that this page was waiting for has begun. One who only came back to the result stays. */
  readonly isTimeToGo: boolean;
}

export function followedOffer(
  old: Table,
  { next, awaited }: Pick<SnapshotFrom<typeof offerMachine>["context"], "next" | "awaited">,
): FollowedOffer {
  const offer = offerOf(old, next);
  return { ...offer, isTimeToGo: offer.phase === "startedWithYou" && offer.next?.id === awaited };
}
