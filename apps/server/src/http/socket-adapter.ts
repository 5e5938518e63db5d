import { once } from "node:events";
import type { Socket } from "node:net";
import type { WebSocket } from "@fastify/websocket";
import { errorShapeOf, type Context } from "@parlour/api";
import { callTRPCProcedure, getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import type { AnyTRPCRouter } from "@trpc/server";
import type { TRPCRequestMessage } from "@trpc/server/rpc";
import { framesIn, headOf, inputOf, resultOf, type Frame } from "./frames";
import { MAX_UNREAD_BYTES } from "./floods";

const NO_FRAME = headOf({ id: null });
const STARTED = JSON.stringify({ type: "started" });
const STOPPED = JSON.stringify({ type: "stopped" });
/** A subscription waits for its reader once this much is unsent. */
const CATCH_UP_BYTES = 256_000;
const MAX_WAITING_MESSAGES = 1_000;

/**
 * Answers one socket's tRPC frames from the router. It stands in for tRPC's own adapter, whose
 * bookkeeping for each call and each message cost a third of a move. A test holds the two alike.
 */
export class SocketAdapter {
  readonly #subscriptions = new Map<Frame["id"], AbortController>();
  /** Messages not yet answered, from the one under way on. `undefined` is a binary one. */
  readonly #inbox: (Buffer | undefined)[] = [];

  constructor(
    private readonly router: AnyTRPCRouter,
    private readonly socket: WebSocket,
    private readonly tcp: Socket,
    private readonly context: Context,
    private readonly onError: (failure: { error: TRPCError }) => void,
  ) {}

  listen(): void {
    // Each of its subscriptions may be waiting for it to drain.
    this.tcp.setMaxListeners(0);
    this.socket.on("message", (data: Buffer, isBinary) => {
      const waiting = this.#inbox.push(isBinary ? undefined : data);
      if (waiting === 1) void this.#readInbox();
      else if (waiting > MAX_WAITING_MESSAGES) this.socket.terminate();
    });
    this.socket.on("close", () => {
      for (const subscription of this.#subscriptions.values()) subscription.abort();
    });
  }

  /** Begins each call in its turn. While it waits, the socket is not read, so nothing piles up. */
  async #readInbox(): Promise<void> {
    const { socket, context } = this;
    for (; this.#inbox.length > 0; this.#inbox.shift()) {
      for (const work of this.#workIn(this.#inbox[0])) {
        const turn = context.client.turn();
        if (turn) {
          socket.pause();
          await turn;
        }
        if (socket.readyState === socket.OPEN) work();
      }
    }
    if (socket.isPaused) socket.resume();
  }

  #workIn(message: Buffer | undefined): (() => void)[] {
    if (this.socket.readyState !== this.socket.OPEN) return [];
    try {
      if (!message) throw new TRPCError({ code: "PARSE_ERROR" });
      const text = message.toString();
      if (text === "PING") return [() => this.#send("PONG")];
      const frames = text === "PONG" ? [] : framesIn(text, this.router._def._config.transformer);
      // Even a message with nothing in it takes a turn, as it had to be read.
      return frames.length > 0 ? frames.map((frame) => () => this.#take(frame)) : [() => undefined];
    } catch (error) {
      return [() => this.#fail(NO_FRAME, error)];
    }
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
        if (this.tcp.writableLength > CATCH_UP_BYTES) await once(this.tcp, "drain", { signal });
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
    if (socket.bufferedAmount > MAX_UNREAD_BYTES.perSocket) socket.terminate();
  }
}
