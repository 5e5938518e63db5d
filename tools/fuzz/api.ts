import assert from "node:assert/strict";
import { on, once } from "node:events";
import { appRouter } from "@parlour/api";
import { itemAt, pick, type Random } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { httpClient, newGuest, type TestGuest } from "@parlour/server/testing";
import { WebSocket } from "ws";
import { z } from "zod";
import { reasonOf } from "../faults/test-run";
import type { Mutator } from "./mutate";

const HANG_MS = 60_000;
/** Sound calls end a table soon enough, so it is replaced this often. */
const CASES_A_TABLE = 100;

const PROCEDURES = Object.entries<unknown>(appRouter._def.procedures).map(([path, procedure]) => ({
  path,
  method: (procedure as { _def: { type: string } })._def.type,
}));
const ACT = { path: "table.act", method: "mutation" };
/** After one of these a guest can do next to nothing, so the table is soon replaced. */
const REMOVALS = ["session.forget", "operator.banGuest", "operator.close"];
const CASES_AFTER_A_REMOVAL = 5;
/** They need a key, or fields that must agree, so damage alone might never get past their checks. */
const HARD_TO_REACH = /^(operator\.|site\.|session\.forget|table\.(report|remove)$)/;

const guestDataSchema = z.object({
  format: z.literal("parlour-guest"),
  tables: z.array(z.object({})),
});

/** An answer may be a result or a 4xx with a reason, and nothing else. */
const answerSchema = z.union([
  z.object({ result: z.object({}) }),
  z.object({
    error: z.strictObject({
      code: z.number(),
      message: z.string().refine((text) => !/\n\s+at |node_modules|file:/.test(text)),
      data: z.strictObject({
        code: z.string(),
        httpStatus: z.int().min(400).max(499),
        reason: z.string(),
      }),
    }),
  }),
]);

function outcomeOf(text: string): string {
  const answer = answerSchema.safeParse(JSON.parse(text)).data;
  assert.ok(answer, `The server answered: ${text}`);
  return "error" in answer ? answer.error.data.reason : "accepted";
}

/** Sends damaged calls of every procedure, over HTTP and sockets, to tables in every phase. */
export class ApiFuzzer {
  #guests: TestGuest[] = [];
  #table = "";
  #line = { seq: 0, guest: "" };
  #cases = 0;
  #casesLeft = 0;

  constructor(
    private readonly origin: string,
    private readonly operatorKey: string,
    private readonly mutator: Mutator,
    private readonly random: Random,
  ) {}

  /** Shows that the input which is damaged is sound to begin with, and that the key is real. */
  async checkSoundCalls(): Promise<void> {
    for (const { path, method } of PROCEDURES.filter(({ path }) => HARD_TO_REACH.test(path))) {
      await this.#newTable();
      const host = itemAt(this.#guests, 0);
      const body = Buffer.from(JSON.stringify(await this.#soundInput(host, path)));
      const token = path.startsWith("operator.") ? this.operatorKey : host.token;
      const outcome = await this.#overHttp(token, path, method, body);
      assert.equal(outcome, "accepted", `A sound ${path} was refused as ${outcome}`);
    }
    assert.equal(await this.#download(itemAt(this.#guests, 1).token), "accepted");
    this.#casesLeft = 0;
  }

  async next(): Promise<string> {
    const { random } = this;
    this.#cases++;
    if (this.#casesLeft-- <= 0) await this.#newTable();
    const guest = pick(this.#guests, random);
    if (random(PROCEDURES.length) === 0) return this.#damagedDownload(guest);
    if (random(PROCEDURES.length) === 0) return this.#damagedLink();
    const { path, method } = random(3) === 0 ? ACT : pick(PROCEDURES, random);
    // Now and then each has the other's token.
    const hasKey = path.startsWith("operator.") === random(10) > 0;
    const sound = await this.#soundInput(guest, path);
    const outcome = await this.#call(hasKey ? this.operatorKey : guest.token, path, method, sound);
    if (outcome !== "accepted") return outcome;
    assert.ok(hasKey || !path.startsWith("operator."), `A guest was allowed ${path}`);
    if (REMOVALS.includes(path)) this.#casesLeft = Math.min(this.#casesLeft, CASES_AFTER_A_REMOVAL);
    return outcome;
  }

  async #call(token: string, path: string, method: string, sound: object): Promise<string> {
    const { random, mutator } = this;
    const input = random(6) === 0 ? sound : mutator.value(sound);
    try {
      if (method !== "subscription" && random(4) > 0) {
        const body = random(10) === 0 ? mutator.bytes(sound) : Buffer.from(JSON.stringify(input));
        return await this.#overHttp(token, path, method, body);
      }
      const frame = { id: 1, method, params: { path, input } };
      return await this.#overSocket(
        token,
        frame,
        random(3) === 0 ? mutator.bytes(frame) : undefined,
      );
    } catch (cause) {
      throw new Error(`It failed on ${path} near: ${JSON.stringify(input)}`, { cause });
    }
  }

  async #newTable(): Promise<void> {
    this.#guests = await Promise.all(
      ["Ann", "Bob", "Cat"].map((name) => newGuest(this.origin, name)),
    );
    const { table: host } = itemAt(this.#guests, 0).api;
    const { table } = await host.create.mutate({ game: pick(GAME_IDS, this.random) });
    for (const { api } of this.#guests.slice(0, 2)) await api.table.sit.mutate({ table });
    const { version: seq } = await itemAt(this.#guests, 1).api.table.say.mutate({
      table,
      text: "Hi",
    });
    const { remarks } = await httpClient(this.origin, this.operatorKey).operator.table.query({
      table,
    });
    this.#line = { seq, guest: remarks[0]?.author?.guest ?? "" };
    await host.addBot.mutate({ table, level: "easy" });
    if (this.random(4) > 0) await host.start.mutate({ table });
    this.#table = table;
    this.#casesLeft = CASES_A_TABLE;
  }

  /** One input that suits every procedure, as each ignores the fields that are not its own. */
  async #soundInput({ api }: TestGuest, path: string): Promise<object> {
    const at = { table: this.#table };
    // A guest who is banned or erased goes on calling, with a stranger's view.
    const { legal, version, game, options, seats } = await api.table.get
      .query(at)
      .catch((error: unknown) => {
        assert.match(String(reasonOf(error)), /^(banned|bad-token)$/);
        return httpClient(this.origin).table.get.query(at);
      });
    const seat = seats.find(({ name }) => name === "Bob")?.id ?? "s3";
    const command = legal.length > 0 ? pick(legal, this.random) : { type: "roll" };
    return {
      table: this.#table,
      id: `case ${this.#cases}`,
      version,
      command,
      after: 0,
      lastEventId: "1",
      game,
      options,
      listed: true,
      turnSeconds: 600,
      help: "odds",
      pace: "fast",
      level: "easy",
      name: "Dan",
      text: "Hello",
      seat: path === "table.remove" || this.random(2) === 0 ? seat : "s3",
      bar: true,
      on: true,
      key: "7K2QD-M9X4T-0B8ZR-HW3NC-5FJ6A",
      device: "0123456789abcdef",
      ...this.#line,
      before: version,
      // From a range that is kept for documentation, so that the fuzzer never bans itself.
      address: "192.0.2.1",
      hours: 1,
      kind: "guest",
      subject: this.#line.guest,
      code: "none",
      marks: { "rope:1": "x" },
      shelf: "mine",
      cursor: "9999999999999.a",
      limit: 3,
      guess: { suspect: "plum", weapon: "rope", room: "hall" },
      language: "ru",
      progress: true,
      // A report names a line or a seat, and never both.
      ...(path === "table.report" && { [pick(["seq", "seat"], this.random)]: undefined }),
    };
  }

  /** What a chat app asks for. The names in it are those that damaged calls have left. */
  async #damagedLink(): Promise<string> {
    const { random, mutator } = this;
    const damage = encodeURIComponent(mutator.bytes(this.#table).subarray(0, 100).toString());
    const table = pick([this.#table, this.#table + damage, `0${damage}`], random);
    const path = pick([`/t/${table}`, `/replay/${table}`, `/previews/${table}.png`], random);
    const response = await fetch(this.origin + path, { signal: AbortSignal.timeout(HANG_MS) });
    const text = await response.text();
    if (!response.ok) return outcomeOf(text);
    const tags = text.match(/<meta property="og:/g) ?? [];
    const whole = text.match(/<meta property="og:[\w:]+" content="[^"<>]*"\/>/g) ?? [];
    assert.equal(whole.length, tags.length, `A tag was broken at ${path}`);
    return "accepted";
  }

  /** `/my-data.json` has no input but the caller's token, so that is what is damaged. */
  #damagedDownload({ token }: TestGuest): Promise<string> {
    const { random, mutator } = this;
    // A header can carry nothing else.
    const damaged = mutator
      .bytes(token)
      .toString("latin1")
      .replace(/[^ -~\xa0-\xff]/g, "");
    return this.#download(random(2) === 0 ? token : damaged, random(2) === 0);
  }

  async #download(token: string, asCookie = false): Promise<string> {
    const response = await fetch(new URL("/my-data.json", this.origin), {
      headers: asCookie ? { cookie: `parlour=${token}` } : { authorization: `Bearer ${token}` },
      signal: AbortSignal.timeout(HANG_MS),
    });
    if (!response.ok) return outcomeOf(await response.text());
    guestDataSchema.parse(await response.json());
    assert.ok(
      this.#guests.some((guest) => token.includes(guest.token)),
      `${token} got a guest's data`,
    );
    return "accepted";
  }

  async #overHttp(token: string, path: string, method: string, body: Buffer): Promise<string> {
    const url = new URL(`/trpc/${path}`, this.origin);
    if (method === "query") url.searchParams.set("input", body.toString());
    const response = await fetch(url, {
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      signal: AbortSignal.timeout(HANG_MS),
      ...(method === "mutation" && { method: "POST", body: new Uint8Array(body) }),
    });
    const text = await response.text();
    // Node turns an overlong address away before the server sees it.
    return response.status === 431 ? "too-large" : outcomeOf(text);
  }

  /** A damaged frame may rightly get no answer, so a sound one follows it, which must. */
  async #overSocket(token: string, frame: object, damaged?: Buffer): Promise<string> {
    const headers = { authorization: `Bearer ${token}` };
    const socket = new WebSocket(`${this.origin.replace("http", "ws")}/trpc`, { headers });
    const signal = AbortSignal.timeout(HANG_MS);
    try {
      await once(socket, "open", { signal });
      if (damaged) socket.send(damaged.toString());
      socket.send(JSON.stringify({ ...frame, id: "sound" }));
      for await (const [data] of on(socket, "message", { signal, close: ["close"] })) {
        const outcome = outcomeOf(String(data));
        if (String(data).startsWith('{"id":"sound"')) return outcome;
      }
      throw new Error("The socket was closed");
    } finally {
      socket.terminate();
    }
  }
}
