import type { AppRouter } from "@parlour/api";
import { TRPCClientError, type TRPCLink } from "@trpc/client";
import { observable, type Unsubscribable } from "@trpc/server/observable";
import { assign, emit, fromCallback, setup, type ActorRefFrom, type SnapshotFrom } from "xstate";

const OPENING_MS = 8_000;
const RETRY_MS = [0, 300, 700, 1_500];
const LONGEST_RETRY_MS = 2_500;

export type Link = TRPCLink<AppRouter>;

/** Makes one attempt to reach the server, and never a second. Gives the function that ends it. */
export type Transport = (report: {
  readonly opened: (link: Link) => void;
  readonly closed: () => void;
}) => () => void;

interface Context {
  readonly transport: Transport;
  /** Carries the calls, while the machine is online. */
  readonly link: Link | undefined;
  /** How many attempts have ended since the last one that opened. */
  readonly failures: number;
}

type Event =
  | { type: "opened"; link: Link }
  | { type: "closed" }
  /** The network or the tab is back, so there is no reason to wait. */
  | { type: "wake" }
  /** The session has changed, and a socket keeps the cookie that it opened with. */
  | { type: "reconnect" };

/** The page's way to the server: one transport after another, for as long as the page is open. */
export const connectionMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    input: {} as Transport,
    emitted: {} as { type: "online" },
  },
  actors: {
    transport: fromCallback<Event, Context>(({ input, sendBack }) =>
      input.transport({
        opened: (link) => sendBack({ type: "opened", link }),
        closed: () => sendBack({ type: "closed" }),
      }),
    ),
  },
  delays: {
    opening: OPENING_MS,
    retry: ({ context }) => RETRY_MS[context.failures - 1] ?? LONGEST_RETRY_MS,
  },
}).createMachine({
  id: "connection",
  context: ({ input }) => ({ transport: input, link: undefined, failures: 0 }),
  initial: "active",
  on: { reconnect: ".active" },
  states: {
    active: {
      invoke: { src: "transport", input: ({ context }) => context },
      on: { closed: "offline" },
      initial: "connecting",
      states: {
        connecting: {
          after: { opening: "#connection.offline" },
          on: {
            opened: {
              target: "online",
              actions: assign(({ event }) => ({ link: event.link, failures: 0 })),
            },
            wake: {
              guard: ({ context }) => context.failures > 0,
              target: "#connection.active",
              reenter: true,
            },
          },
        },
        online: { entry: emit({ type: "online" }), exit: assign({ link: undefined }) },
      },
    },
    offline: {
      entry: assign({ failures: ({ context }) => context.failures + 1 }),
      after: { retry: "active" },
      on: { wake: "active" },
    },
  },
});

export type ConnectionActor = ActorRefFrom<typeof connectionMachine>;
export type ConnectionStatus = "connecting" | "online" | "offline";

/** After a break it stays `offline` through every attempt, until one succeeds. */
export function statusOf({ context }: SnapshotFrom<typeof connectionMachine>): ConnectionStatus {
  if (context.link) return "online";
  return context.failures > 0 ? "offline" : "connecting";
}

/** Sends each call once, as soon as the connection is online. It fails if that connection ends. */
export function whenOnline(connection: ConnectionActor): Link {
  return (runtime) => (operation) =>
    observable((observer) => {
      let used: Link | undefined;
      let call: Unsubscribable | undefined;
      const check = (): void => {
        const { link } = connection.getSnapshot().context;
        if (link === used) return;
        if (used) observer.error(new TRPCClientError("The connection was lost."));
        else call = link?.(runtime)(operation).subscribe(observer);
        used = link;
      };
      const changes = connection.subscribe(check);
      check();
      return () => {
        changes.unsubscribe();
        call?.unsubscribe();
      };
    });
}
