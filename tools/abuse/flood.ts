// Asks for as much as it can, over and over, and reads next to none of it.
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt, range } from "@parlour/engine";
import { WebSocket } from "ws";
import { type Abuser, ABUSER_HEADERS, type Api, outcomeOf } from "./abuser";

const ROUND_MS = 250;
/** A quarter of an hour, should nobody stop it. */
const MAX_ROUNDS = 3_600;
const UNREAD_SOCKETS = 40;
const CALLS_A_MESSAGE = 280;
const UNREAD_REQUESTS = 100;

/** How often each kind of call had each outcome, as in `"renames accepted": 180`. */
export type Tally = Record<string, number>;

function chatPage({ target: { table, version } }: Abuser): object {
  return { table, after: version };
}

export function batchUrl(abuser: Abuser, calls: number): string {
  const paths = range(calls).map(() => "table.entries");
  const input = JSON.stringify(Object.fromEntries(paths.map((_, i) => [i, chatPage(abuser)])));
  return `${abuser.origin}/trpc/${paths.join()}?batch=1&input=${encodeURIComponent(input)}`;
}

function recordUrl({ origin, target }: Abuser): string {
  return `${origin}/records/${target.table}.json`;
}

const OUTCOMES: Readonly<Record<number, string>> = {
  200: "accepted",
  302: "redirected",
  429: "rate-limited",
};

async function download(url: string): Promise<string> {
  const answer = await fetch(url, { headers: ABUSER_HEADERS, redirect: "manual" });
  await answer.arrayBuffer();
  return OUTCOMES[answer.status] ?? `${answer.status}`;
}

export function fetchRecord(abuser: Abuser): Promise<string> {
  return download(recordUrl(abuser));
}

export class Flood {
  readonly tally: Tally = {};
  readonly #sockets = new Set<WebSocket>();
  #requests = 0;

  constructor(private readonly abuser: Abuser) {}

  async run(renamers: readonly Api[], tables: readonly string[]): Promise<void> {
    const { guests, origin, target } = this.abuser;
    const pictured = [target.table, ...tables];
    await Promise.all([
      this.#repeat("pictures", 30, (i) => {
        const table = itemAt(pictured, i % pictured.length);
        return download(`${origin}/previews/${table}.png`).catch(() => "dropped");
      }),
      this.#repeat("renames", 60, (i) => {
        const guest = itemAt(renamers, i % renamers.length);
        return outcomeOf(guest.session.rename.mutate({ name: `Renamer ${i}` }));
      }),
      this.#repeat("records", 20, () => fetchRecord(this.abuser).catch(() => "dropped")),
      this.#repeat("tables", 60, (i) => {
        const guest = itemAt(guests, Math.floor(i / 60) % guests.length);
        return outcomeOf(guest.table.create.mutate({ game: "nox" }));
      }),
      this.#repeat("overlong lines", 20, (i) => {
        const { table } = itemAt(guests, i % guests.length);
        return outcomeOf(table.say.mutate({ table: target.table, text: "a".repeat(8_000) }));
      }),
      this.#readNothing([recordUrl(this.abuser), batchUrl(this.abuser, 100)]),
    ]);
  }

  #count(what: string): void {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  async #repeat(what: string, atOnce: number, call: (i: number) => Promise<string>): Promise<void> {
    for (const round of range(MAX_ROUNDS)) {
      const calls = range(atOnce).map((i) => call(round * atOnce + i));
      for (const outcome of await Promise.all(calls)) this.#count(`${what} ${outcome}`);
      await sleep(ROUND_MS);
    }
  }

  async #readNothing(urls: readonly string[]): Promise<void> {
    const params = { path: "table.entries", input: chatPage(this.abuser) };
    const message = JSON.stringify(
      range(CALLS_A_MESSAGE).map((id) => ({ id, method: "query", params })),
    );
    for (let round = 0; round < MAX_ROUNDS; round++) {
      await sleep(ROUND_MS);
      while (this.#sockets.size < UNREAD_SOCKETS) this.#openSocket();
      for (const socket of this.#sockets) {
        if (socket.readyState !== socket.OPEN || socket.bufferedAmount > 0) continue;
        socket.send(message);
        this.#count("unread messages sent");
      }
      for (const url of urls) if (this.#requests < UNREAD_REQUESTS) this.#request(url);
    }
  }

  #openSocket(): void {
    const url = `${this.abuser.origin.replace("http", "ws")}/trpc`;
    const socket = new WebSocket(url, { headers: ABUSER_HEADERS });
    this.#sockets.add(socket);
    socket.on("error", () => undefined).on("close", () => this.#sockets.delete(socket));
    socket.on("open", () => {
      socket.pause();
      socket.on("close", () => this.#count("unread sockets dropped"));
    });
  }

  /** It gives up after a while, as it cannot hear that the server has dropped it. */
  #request(url: string): void {
    const options = { headers: ABUSER_HEADERS, agent: false, signal: AbortSignal.timeout(10_000) };
    this.#requests++;
    this.#count("unread requests sent");
    get(url, options, (answer) => answer.on("error", () => undefined))
      .on("error", () => undefined)
      .on("close", () => this.#requests--);
  }
}
