import { once } from "node:events";
import type { Socket } from "node:net";
import type { WebSocket } from "@fastify/websocket";
import type { Context } from "@parlour/api";
import { TRPCError, type AnyTRPCRouter } from "@trpc/server";
import { Answerer, type OnError, type Outlet } from "./answerer";
import { framesIn, headOf } from "./frames";
import { MAX_UNREAD_BYTES } from "./floods";

const NO_FRAME = headOf({ id: null });
/** A subscription waits for its reader once this much is unsent. */
const CATCH_UP_BYTES = 256_000;
const MAX_WAITING_MESSAGES = 1_000;

/**
 * Answers one socket's tRPC frames from the router. It stands in for tRPC's own adapter, whose
 * bookkeeping for each call and each message cost a third of a move. A test holds the two alike.
 */
export class SocketAdapter implements Outlet {
  readonly #answerer: Answerer;
  /** Messages not yet answered, from the one under way on. `undefined` is a binary one. */
  readonly #inbox: (Buffer | undefined)[] = [];

  constructor(
    private readonly router: AnyTRPCRouter,
    private readonly socket: WebSocket,
    private readonly tcp: Socket,
    private readonly context: Context,
    onError: OnError,
  ) {
    this.#answerer = new Answerer(router, context, this, onError);
  }

  listen(): void {
    // Each of its subscriptions may be waiting for it to drain.
    this.tcp.setMaxListeners(0);
    this.socket.on("message", (data: Buffer, isBinary) => {
      const waiting = this.#inbox.push(isBinary ? undefined : data);
      if (waiting === 1) void this.#readInbox();
      else if (waiting > MAX_WAITING_MESSAGES) this.socket.terminate();
    });
    this.socket.on("close", () => this.#answerer.stop());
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
      if (text === "PING") return [() => this.send("PONG")];
      const frames = text === "PONG" ? [] : framesIn(text, this.router._def._config.transformer);
      // Even a message with nothing in it takes a turn, as it had to be read.
      return frames.length > 0
        ? frames.map((frame) => () => this.#answerer.take(frame))
        : [() => undefined];
    } catch (error) {
      return [() => this.#answerer.fail(NO_FRAME, error)];
    }
  }

  backlog(signal: AbortSignal): Promise<unknown> | undefined {
    const { tcp } = this;
    return tcp.writableLength > CATCH_UP_BYTES ? once(tcp, "drain", { signal }) : undefined;
  }

  /** Whatever one turn of work sends, such as an answer and its entries, leaves in one write. */
  send(text: string): void {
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
