import pg from "pg";
import { z } from "zod";
import type { Notice } from "../store";
import { clientConfig, type Timings } from "./pool";

export const LISTENER_NAME = "parlour-notices";
const RECONNECT_MS = 250;

const payload = z.object({
  node: z.string(),
  about: z.enum(["entries", "attendance", "guest"]),
  /** Or the guest, in a notice about one. */
  table: z.string(),
});

/** The connection on which a node hears the others. It mends itself, and says when it has. */
export class Notices {
  private readonly listeners: ((notice: Notice) => void)[] = [];
  private client: pg.Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private missed = false;
  private stopped = false;

  constructor(
    private readonly url: string,
    private readonly node: string,
    private readonly timings: Timings,
  ) {}

  /** Rejects if the first connection fails. Later ones are tried until one works. */
  async start(): Promise<void> {
    await this.connect();
    this.checkIn(this.timings.heartbeat);
  }

  listen(listener: (notice: Notice) => void): void {
    this.listeners.push(listener);
  }

  /** A write of this node's failed, yet may have landed, and a node does not hear itself. */
  markMissed(): void {
    this.missed = true;
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.disconnect();
  }

  private async connect(): Promise<void> {
    const client = new pg.Client({
      ...clientConfig(this.url, this.timings.timeout),
      application_name: LISTENER_NAME,
    });
    this.client = client;
    client.on("error", () => this.lose(client));
    client.on("notification", (message) => this.hear(message.payload ?? ""));
    await client.connect();
    await client.query("listen parlour");
  }

  /** A line that was cut in silence looks just like a quiet one, until it is asked something. */
  private async check(): Promise<void> {
    const answered = this.client ? this.client.query("select 1") : this.connect();
    const { client } = this;
    try {
      await answered;
    } catch {
      this.lose(client);
    }
    if (!client || client !== this.client) return;
    this.checkIn(this.timings.heartbeat);
    if (!this.missed) return;
    this.missed = false;
    this.tell({ about: "everything" });
  }

  private checkIn(delay: number): void {
    clearTimeout(this.timer);
    if (!this.stopped) this.timer = setTimeout(() => void this.check(), delay);
  }

  private lose(client: pg.Client | undefined): void {
    if (client !== this.client) return;
    this.disconnect();
    this.missed = true;
    this.checkIn(RECONNECT_MS);
  }

  private disconnect(): void {
    const { client } = this;
    this.client = undefined;
    // A goodbye on a dead line would be waited for without end.
    void client?.end();
    client?.connection.stream.destroy();
  }

  private hear(text: string): void {
    const heard = parse(text);
    if (!heard || heard.node === this.node) return;
    const { about, table } = heard;
    this.tell(about === "guest" ? { about, guest: table } : { about, table });
  }

  private tell(notice: Notice): void {
    for (const listener of this.listeners) listener(notice);
  }
}

/** Anyone with access to the database can notify, a newer release included. */
function parse(text: string): z.infer<typeof payload> | undefined {
  try {
    return payload.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
