import assert from "node:assert/strict";
import { on, once } from "node:events";
import { appRouter } from "@parlour/api";
import { itemAt, pick, type Random } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { newGuest, type TestGuest } from "@parlour/server/testing";
import { WebSocket } from "ws";
import { z } from "zod";
import type { Mutator } from "./mutate";

const HANG_MS = 60_000;
/** Sound calls end a table soon enough, so it is replaced this often. */
const CASES_A_TABLE = 100;

const PROCEDURES = Object.entries<unknown>(appRouter._def.procedures).map(([path, procedure]) => ({
  path,
  method: (procedure as { _def: { type: string } })._def.type,
}));
const ACT = { path: "table.act", method: "mutation" };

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
  #cases = 0;

  constructor(
    private readonly origin: string,
    private readonly mutator: Mutator,
    private readonly random: Random,
  ) {}

  async next(): Promise<string> {
    const { random, mutator } = this;
    if (this.#cases++ % CASES_A_TABLE === 0) await this.#newTable();
    const guest = pick(this.#guests, random);
    const { path, method } = random(3) === 0 ? ACT : pick(PROCEDURES, random);
    const sound = await this.#soundInput(guest);
    const input = random(6) === 0 ? sound : mutator.value(sound);
    try {
      if (method !== "subscription" && random(4) > 0) {
        const body = random(10) === 0 ? mutator.bytes(sound) : Buffer.from(JSON.stringify(input));
        return await this.#overHttp(guest, path, method, body);
      }
      const frame = { id: 1, method, params: { path, input } };
      return await this.#overSocket(
        guest,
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
    await host.addBot.mutate({ table, level: "easy" });
    if (this.random(4) > 0) await host.start.mutate({ table });
    this.#table = table;
  }

  /** One input that suits every procedure, as each ignores the fields that are not its own. */
  async #soundInput({ api }: TestGuest): Promise<object> {
    const { legal, version, game, options } = await api.table.get.query({ table: this.#table });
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
      seat: "s3",
      code: "none",
      marks: { "rope:1": "x" },
      shelf: "mine",
      cursor: "9999999999999.a",
      limit: 3,
    };
  }

  async #overHttp(
    { token }: TestGuest,
    path: string,
    method: string,
    body: Buffer,
  ): Promise<string> {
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
  async #overSocket({ token }: TestGuest, frame: object, damaged?: Buffer): Promise<string> {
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
