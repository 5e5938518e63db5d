import type { Socket } from "node:net";
import type { WebSocket } from "@fastify/websocket";
import { errorShapeOf, type Context } from "@parlour/api";
import { callTRPCProcedure, getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import type { AnyTRPCRouter } from "@trpc/server";
import type { TRPCRequestMessage } from "@trpc/server/rpc";
import { framesIn, headOf, inputOf, resultOf, type Frame } from "./frames";

const NO_FRAME = headOf({ id: null });
const STARTED = JSON.stringify({ type: "started" });
const STOPPED = JSON.stringify({ type: "stopped" });

/**
 * Answers one socket's tRPC frames from the router. It stands in for tRPC's own adapter, whose
 * bookkeeping for each call and each message cost a third of a move. A test holds the two alike.
 */
export class SocketAdapter {
  readonly #subscriptions = new Map<Frame["id"], AbortController>();

  constructor(
    private readonly router: AnyTRPCRouter,
    private readonly socket: WebSocket,
    private readonly tcp: Socket,
    private readonly context: Context,
    private readonly onError: (failure: { error: TRPCError }) => void,
  ) {}

  listen(): void {
    this.socket.on("message", (data: Buffer, isBinary) => {
      try {
        if (isBinary) throw new TRPCError({ code: "PARSE_ERROR" });
        this.#hear(data.toString());
      } catch (error) {
        this.#fail(NO_FRAME, error);
      }
    });
    this.socket.on("close", () => {
      for (const subscription of this.#subscriptions.values()) subscription.abort();
    });
  }

  #hear(text: string): void {
    const { transformer } = this.router._def._config;
    if (text === "PING") this.#send("PONG");
    else if (text !== "PONG") for (const frame of framesIn(text, transformer)) this.#take(frame);
  }

  #take(frame: Frame): void {
    const { id } = frame;
    const head = headOf(frame);
    if (id === null) this.#fail(head, new TRPCError({ code: "PARSE_ERROR" }));
    else if (frame.method === "subscription.stop") this.#subscriptions.get(id)?.abort();
    else if (frame.method !== "subscription") {
      this.#call(frame).then(
        (data) => this.#reply(head, JSON.stringify({ type: "data", data })),
        (error: unknown) => this.#fail(head, error),
      );
    } else if (this.#subscriptions.has(id))
      this.#fail(head, new TRPCError({ code: "BAD_REQUEST" }));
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
      }
    } catch (error) {
      if (!isStopped()) this.#fail(head, error);
    }
    if (hasStarted || isStopped()) this.#reply(head, STOPPED);
    this.#subscriptions.delete(frame.id);
    subscription.abort();
  }

  #reply(head: string, result: string): void {
    this.#send(`${head}"result":${result}}`);
  }

  #fail(head: string, cause: unknown): void {
    const error = getTRPCErrorFromUnknown(cause);
    this.onError({ error });
    this.#send(`${head}"error":${JSON.stringify(errorShapeOf(error))}}`);
  }

  /** Whatever one turn of work sends, such as an answer and its entries, leaves in one write. */
  #send(text: string): void {
    const { socket, tcp } = this;
    if (socket.readyState !== socket.OPEN) return;
    if (tcp.writableCorked === 0) {
      tcp.cork();
      process.nextTick(() => tcp.uncork());
    }
    socket.send(text);
  }
}
