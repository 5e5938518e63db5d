import { assign, enqueueActions, fromPromise, setup, type ActorRefFrom } from "xstate";
import { isTemporary, reasonOf, retryDelay } from "../failure";
import type { Answer, TableRequest, TableConnection } from "./connection";
import { storeUnsentMarks, type MarkStorage } from "./pending";

/** These would take effect twice if they arrived twice, so they are never sent again. */
const SENT_ONCE: readonly TableRequest["type"][] = ["addBot", "remove"];

interface Sender {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

interface Queued {
  readonly request: TableRequest;
  readonly senders: readonly Sender[];
}

interface Input {
  readonly connection: TableConnection;
  readonly storage: MarkStorage;
  readonly onAccepted: (request: TableRequest) => void;
}

interface Context extends Input {
  /** Not answered yet. Only the first is on its way, so an older change never lands on a newer. */
  readonly queue: readonly Queued[];
  /** Answered, but the page's table has not yet come as far as the answer's version. */
  readonly accepted: readonly { request: TableRequest; version: number }[];
  /** The version of the page's table. */
  readonly version: number;
  /** Why the first request is being sent again, if it is. */
  readonly error: unknown;
  readonly failures: number;
}

type Event =
  | { type: "send"; request: TableRequest; sender?: Sender }
  | { type: "advanced"; version: number }
  /** The table was read afresh. After a restored backup, a promised version may never come. */
  | { type: "reloaded"; version: number };

/** What the page's table does not show yet, oldest first. */
export function pendingOf({
  accepted,
  queue,
}: Pick<Context, "accepted" | "queue">): TableRequest[] {
  return [...accepted, ...queue].map(({ request }) => request);
}

/** A second move in one position, or the last request over again, is a double click. */
function originalOf(
  pending: readonly TableRequest[],
  request: TableRequest,
): TableRequest | undefined {
  return request.type === "act"
    ? pending.find((other) => other.type === "act" && other.version === request.version)
    : pending.slice(-1).find((last) => JSON.stringify(last) === JSON.stringify(request));
}

/** Marks that wait together go as one, so that a move is not held up behind a page of them. */
function withAdded(queue: readonly Queued[], next: Queued): Queued[] {
  // The first may be on its way already.
  const last = queue.slice(1).at(-1);
  if (last?.request.type !== "mark" || next.request.type !== "mark") return [...queue, next];
  const marks = { ...last.request.marks, ...next.request.marks };
  const senders = [...last.senders, ...next.senders];
  return [...queue.slice(0, -1), { request: { type: "mark", marks }, senders }];
}

async function deliver(connection: TableConnection, request: TableRequest): Promise<Answer> {
  try {
    return await connection.send(request);
  } catch (error) {
    // A resent `leave` finds the seat given up already.
    const isGone = ["not-seated", "game-over"].includes(reasonOf(error));
    if (request.type === "leave" && isGone) return {};
    throw error;
  }
}

function isResent({ type }: TableRequest, error: unknown): boolean {
  // Chat has a limit of its own, and a move must not wait behind it.
  if (type === "say" && reasonOf(error) === "rate-limited") return false;
  return isTemporary(error) && !SENT_ONCE.includes(type);
}

function firstOf({ queue: [first] }: Context): Queued {
  if (!first) throw new Error("The outbox is empty.");
  return first;
}

function storeMarks({ storage, connection }: Context, queue: readonly Queued[]): void {
  storeUnsentMarks(storage, connection.id, pendingOf({ accepted: [], queue }));
}

/** Sends a table's requests in order, each unchanged and as often as it takes to get an answer. */
export const outboxMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Input },
  actors: {
    deliver: fromPromise<Answer, Context>(({ input }) =>
      deliver(input.connection, firstOf(input).request),
    ),
  },
  guards: { hasQueue: ({ context }) => context.queue.length > 0 },
  delays: { retry: ({ context }) => retryDelay(context.error, context.failures) },
  actions: {
    add: enqueueActions(({ context, enqueue }, { request, sender }: Event & { type: "send" }) => {
      const senders = sender ? [sender] : [];
      const original = originalOf(pendingOf(context), request);
      const answered = context.accepted.find((each) => each.request === original);
      if (answered) {
        enqueue(() => sender?.resolve({ version: answered.version }));
        return;
      }
      const queue = original
        ? context.queue.map((each) =>
            each.request === original ? { ...each, senders: [...each.senders, ...senders] } : each,
          )
        : withAdded(context.queue, { request, senders });
      enqueue.assign({ queue });
      if (request.type === "mark") enqueue(() => storeMarks(context, queue));
    }),
    accept: enqueueActions(({ context, enqueue }, answer: Answer) => {
      const { request, senders } = firstOf(context);
      const { version = 0 } = answer;
      const awaited = version > context.version ? [{ request, version }] : [];
      enqueue.assign({ accepted: [...context.accepted, ...awaited] });
      enqueue(() => {
        context.onAccepted(request);
        for (const { resolve } of senders) resolve(answer);
      });
    }),
    refuse: ({ context }, { error }: { error: unknown }) => {
      for (const { reject } of firstOf(context).senders) reject(error);
    },
    dequeue: enqueueActions(({ context, enqueue }) => {
      const queue = context.queue.slice(1);
      enqueue.assign({ queue, error: undefined, failures: 0 });
      if (firstOf(context).request.type === "mark") enqueue(() => storeMarks(context, queue));
    }),
  },
}).createMachine({
  id: "outbox",
  context: ({ input }) => ({
    ...input,
    queue: [],
    accepted: [],
    version: 0,
    error: undefined,
    failures: 0,
  }),
  on: {
    send: { actions: { type: "add", params: ({ event }) => event } },
    advanced: {
      actions: assign(({ context, event: { version } }) => ({
        version,
        accepted: context.accepted.filter((each) => each.version > version),
      })),
    },
    reloaded: { actions: assign(({ event: { version } }) => ({ version, accepted: [] })) },
  },
  initial: "idle",
  states: {
    idle: { always: { guard: "hasQueue", target: "sending" } },
    sending: {
      initial: "awaitingAnswer",
      states: {
        awaitingAnswer: {
          invoke: {
            src: "deliver",
            input: ({ context }) => context,
            onDone: {
              target: "#outbox.idle",
              actions: [{ type: "accept", params: ({ event }) => event.output }, "dequeue"],
            },
            onError: [
              {
                guard: ({ context, event }) => isResent(firstOf(context).request, event.error),
                target: "waitingToResend",
                actions: assign(({ context, event: { error } }) => ({
                  error,
                  failures: context.failures + 1,
                })),
              },
              {
                target: "#outbox.refused",
                actions: [{ type: "refuse", params: ({ event }) => event }, "dequeue"],
              },
            ],
          },
        },
        waitingToResend: { after: { retry: "awaitingAnswer" } },
      },
    },
    refused: { always: { guard: "hasQueue", target: "sending" } },
  },
});

export type OutboxActor = ActorRefFrom<typeof outboxMachine>;

/** Resolves with the answer, or rejects with the refusal. */
export function sendThrough(outbox: OutboxActor, request: TableRequest): Promise<Answer> {
  return new Promise((resolve, reject) => {
    outbox.send({ type: "send", request, sender: { resolve, reject } });
  });
}
