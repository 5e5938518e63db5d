import { errorShapeOf, type Context } from "@parlour/api";
import { callTRPCProcedure, getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import type { AnyTRPCRouter } from "@trpc/server";
import type { TRPCRequestMessage } from "@trpc/server/rpc";
import { headOf, inputOf, resultOf, type Frame } from "./frames";

const STARTED = JSON.stringify({ type: "started" });
const STOPPED = JSON.stringify({ type: "stopped" });

export type OnError = (failure: { error: TRPCError }) => void;

/** Where the answers go. */
export interface Outlet {
  send(frame: string): void;
  /** Gives something for a subscription to wait for, if the reader has fallen behind. */
  backlog(signal: AbortSignal): Promise<unknown> | undefined;
}

/** Answers one client's tRPC frames from the router, whatever carries them. */
export class Answerer {
  readonly #subscriptions = new Map<Frame["id"], AbortController>();

  constructor(
    private readonly router: AnyTRPCRouter,
    private readonly context: Context,
    private readonly outlet: Outlet,
    private readonly onError: OnError,
  ) {}

  stop(): void {
    for (const subscription of this.#subscriptions.values()) subscription.abort();
  }

  take(frame: Frame): void {
    const { id } = frame;
    const head = headOf(frame);
    if (id === null) this.fail(head, new TRPCError({ code: "PARSE_ERROR" }));
    else if (frame.method === "subscription.stop") this.#subscriptions.get(id)?.abort();
    else if (frame.method !== "subscription") {
      this.#call(frame).then(
        (data) => this.#reply(head, JSON.stringify({ type: "data", data })),
        (error: unknown) => this.fail(head, error),
      );
    } else if (this.#subscriptions.has(id)) this.fail(head, new TRPCError({ code: "BAD_REQUEST" }));
    else void this.#subscribe(frame, head);
  }

  #call({ method, params }: TRPCRequestMessage, signal?: AbortSignal): Promise<unknown> {
    return callTRPCProcedure({
      router: this.router,
      ctx: this.context,
      type: method,
      path: params.path,
      getRawInput: () => Promise.resolve(inputOf(params)),
      signal,
      batchIndex: 0,
    });
  }

  /** Sends whatever the procedure's async iterable yields, until it ends or is stopped. */
  async #subscribe(frame: TRPCRequestMessage, head: string): Promise<void> {
    const subscription = new AbortController();
    const { signal } = subscription;
    const isStopped = (): boolean => signal.aborted;
    let hasStarted = false;
    this.#subscriptions.set(frame.id, subscription);
    try {
      const stream = (await this.#call(frame, signal)) as AsyncIterable<unknown>;
      hasStarted = !isStopped();
      if (hasStarted) this.#reply(head, STARTED);
      for await (const news of stream) {
        if (isStopped()) break;
        this.#reply(head, resultOf(news));
        const backlog = this.outlet.backlog(signal);
        if (backlog) await backlog;
      }
    } catch (error) {
      if (!isStopped()) this.fail(head, error);
    }
    if (hasStarted || isStopped()) this.#reply(head, STOPPED);
    this.#subscriptions.delete(frame.id);
    subscription.abort();
  }

  #reply(head: string, result: string): void {
    this.outlet.send(`${head}"result":${result}}`);
  }

  fail(head: string, cause: unknown): void {
    const error = getTRPCErrorFromUnknown(cause);
    this.onError({ error });
    this.outlet.send(`${head}"error":${JSON.stringify(errorShapeOf(error))}}`);
  }
}
