import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A stretch of network in front of a PostgreSQL on 127.0.0.1, which can fail without a sound. */
export class Relay {
  private readonly lines = new Set<{ near: Socket; far: Socket; notices: boolean }>();
  private readonly server = createServer((near) => this.join(near));

  private constructor(private readonly target: URL) {}

  static async to(databaseUrl: string): Promise<Relay> {
    const relay = new Relay(new URL(databaseUrl));
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  /** The database's URL by way of the relay. */
  get url(): string {
    const url = new URL(this.target);
    url.port = String((this.server.address() as AddressInfo).port);
    return url.href;
  }

  /** From now on these connections carry no answers, yet stay open. New ones work. Says how many. */
  silence(which: "notices" | "queries"): number {
    const lines = [...this.lines].filter(({ notices }) => notices === (which === "notices"));
    for (const { near, far } of lines) far.unpipe(near).resume();
    return lines.length;
  }

  /** Drops every connection, and refuses new ones. */
  close(): void {
    this.server.close();
    for (const { near } of this.lines) near.destroy();
  }

  private join(near: Socket): void {
    const far = connect(Number(this.target.port), "127.0.0.1");
    const line = { near, far, notices: false };
    this.lines.add(line);
    near.once("data", (hello) => (line.notices = hello.includes("parlour-notices")));
    near.setNoDelay().pipe(far.setNoDelay()).pipe(near);
    for (const socket of [near, far]) {
      socket.on("error", () => undefined);
      socket.on("close", () => {
        this.lines.delete(line);
        near.destroy();
        far.destroy();
      });
    }
  }
}
