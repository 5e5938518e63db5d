import type { Socket } from "node:net";
import type { WebSocket } from "@fastify/websocket";
import { appRouter, errorShapeOf, Subscription, type Context } from "@parlour/api";
import { callTRPCProcedure, getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import type { TRPCRequestMessage } from "@trpc/server/rpc";
import { framesIn, headOf, inputOf, resultOf, type Frame } from "./frames";

const { transformer } = appRouter._def._config;
const NO_FRAME = headOf({ id: null });
const STARTED = JSON.stringify({ type: "started" });
const STOPPED = JSON.stringify({ type: "stopped" });

/** A subscription from its frame's arrival. It has a reader once its procedure has answered. */
interface Following {
  readonly head: string;
  reader?: { close(): void };
}

/**
 * Answers one socket's tRPC frames from the router. It stands in for tRPC's own adapter, whose
 * abort controllers and generators cost more than the move itself; a test holds the two alike.
 */
export class SocketCalls {
  readonly #following = new Map<Frame["id"], Following>();

  constructor(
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
      for (const id of this.#following.keys()) this.#stop(id);
    });
  }

  #hear(text: string): void {
    if (text === "PING") this.#send("PONG");
    else if (text !== "PONG") for (const frame of framesIn(text, transformer)) this.#take(frame);
  }

  #take(frame: Frame): void {
    const { id } = frame;
    const head = headOf(frame);
    if (id === null) this.#fail(head, new TRPCError({ code: "PARSE_ERROR" }));
    else if (frame.method === "subscription.stop") this.#stop(id);
    else if (frame.method !== "subscription") {
      this.#call(frame).then(
        (data) => this.#reply(head, JSON.stringify({ type: "data", data })),
        (error: unknown) => this.#fail(head, error),
      );
    } else if (this.#following.has(id)) this.#fail(head, new TRPCError({ code: "BAD_REQUEST" }));
    else void this.#follow(id, { head }, this.#call(frame));
  }

  #call({ method, params }: TRPCRequestMessage): Promise<unknown> {
    return callTRPCProcedure({
      router: appRouter,
      ctx: this.context,
      type: method,
      path: params.path,
      getRawInput: () => Promise.resolve(inputOf(params)),
      signal: undefined,
      batchIndex: 0,
    });
  }

  async #follow(id: Frame["id"], following: Following, answer: Promise<unknown>): Promise<void> {
    const { head } = following;
    const isWanted = (): boolean => this.#following.get(id) === following;
    this.#following.set(id, following);
    try {
      const subscription = await answer;
      if (!isWanted()) return;
      if (!(subscription instanceof Subscription)) throw new Error("Answer with a Subscription");
      const { idOf } = subscription as Subscription;
      const sendNews = (): void => {
        for (let news: unknown; (news = reader.read()) !== undefined;) {
          this.#reply(head, resultOf(news, idOf));
        }
      };
      const reader = subscription.open(sendNews);
      following.reader = reader;
      this.#reply(head, STARTED);
      sendNews();
    } catch (error) {
      if (!isWanted()) return;
      this.#following.delete(id);
      following.reader?.close();
      this.#fail(head, error);
    }
  }

  #stop(id: Frame["id"]): void {
    const following = this.#following.get(id);
    if (!following) return;
    this.#following.delete(id);
    following.reader?.close();
    this.#reply(following.head, STOPPED);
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
