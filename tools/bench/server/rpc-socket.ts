import { once } from "node:events";
import type { Entry } from "@parlour/api";
import { WebSocket } from "ws";

interface Frame {
  readonly id: number;
  readonly error?: { readonly message: string };
  readonly result?: { readonly type: string; readonly data?: unknown };
}

/**
 * One socket that speaks tRPC's frames. The stock client sends the same ones, but ten thousand of
 * it would take the core that the server is being measured on.
 */
export class RpcSocket {
  readonly #handlers = new Map<number, (frame: Frame) => void>();
  #lastId = 0;

  private constructor(
    private readonly socket: WebSocket,
    private readonly port: number,
  ) {
    socket.on("message", (text: Buffer) => {
      const frame = JSON.parse(text.toString()) as Frame;
      this.#handlers.get(frame.id)?.(frame);
    });
  }

  static async open(port: number, token?: string): Promise<RpcSocket> {
    const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
    const socket = new WebSocket(`ws://127.0.0.1:${port}/trpc`, { headers });
    await once(socket, "open");
    return new RpcSocket(socket, port);
  }

  /** Starts a session through this socket, and opens another as that guest. */
  async newGuest(name: string): Promise<RpcSocket> {
    const { token } = await this.call<{ token: string }>("mutation", "session.start", { name });
    return RpcSocket.open(this.port, token);
  }

  call<Answer>(method: "query" | "mutation", path: string, input: object): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#send(method, path, input, ({ id, error, result }) => {
        this.#handlers.delete(id);
        if (error) reject(new Error(`${path}: ${error.message}`));
        else resolve(result?.data as Answer);
      });
    });
  }

  watch(table: string, onEntries: (entries: Entry[]) => void): void {
    this.#send("subscription", "table.watch", { table }, ({ error, result }) => {
      if (error) throw new Error(`table.watch: ${error.message}`);
      if (result?.type === "data") onEntries((result.data as { data: Entry[] }).data);
    });
  }

  /** The first thing that a subscription says. It stays open. */
  first<News>(path: string, input: object): Promise<News> {
    return new Promise((resolve, reject) => {
      this.#send("subscription", path, input, ({ error, result }) => {
        if (error) reject(new Error(`${path}: ${error.message}`));
        else if (result?.type === "data") resolve(result.data as News);
      });
    });
  }

  /** Follows who is at the table, as a page does. */
  attend(table: string): void {
    this.#send("subscription", "table.presence", { table }, () => undefined);
  }

  close(): void {
    this.socket.close();
  }

  #send(method: string, path: string, input: object, handler: (frame: Frame) => void): void {
    const id = ++this.#lastId;
    this.#handlers.set(id, handler);
    this.socket.send(JSON.stringify({ id, method, params: { path, input } }));
  }
}
