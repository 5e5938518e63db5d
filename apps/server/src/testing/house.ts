import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Entry } from "@parlour/api";
import { pick, seededRandom } from "@parlour/engine";
import { openStore, type Store, type StoreLocation } from "@parlour/store";
import { freePort } from "@parlour/store/testing";
import { onTestFinished, vi } from "vitest";
import { serve, type ServeOptions } from "../serve";
import { httpClient, newGuest, socketClient, type Api, type TestGuest } from "./clients";
import { ManualClock } from "./manual-clock";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function eventually<Result>(check: () => Result | Promise<Result>) {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}

interface HouseOptions extends Partial<Omit<ServeOptions, "clock">> {
  location?: StoreLocation;
  clock?: ManualClock;
  /** Stands between the server and its real store, to make a write fail or wait. */
  wrap?: (store: Store) => Store;
}

/** A real server in this process, on a real store, for the length of one test. */
export async function openHouse({ location, wrap, ...options }: HouseOptions = {}) {
  const where = location ?? { data: scratchFolder() };
  const clock = options.clock ?? new ManualClock();
  const port = await freePort();
  const random = seededRandom(7);
  const start = async () => {
    const store = await openStore(where);
    const defaults = { host: "127.0.0.1", botPause: 0, rateLimit: false, random };
    return serve({ ...defaults, ...options, port, clock, store: wrap?.(store) ?? store });
  };
  let server = await start();
  onTestFinished(() => server.close());
  const origin = server.localOrigin;

  return {
    origin,
    clock,
    location: where,
    visitor: httpClient(origin),
    guest: (name: string, bot?: boolean) => newGuest(origin, name, bot),
    stop: () => server.close(),
    async restart(whileDown?: () => unknown) {
      await server.close();
      await whileDown?.();
      server = await start();
      // By then this process's HTTP client has let go of its connections to the old server.
      await eventually(() => fetch(`${origin}/healthz`));
    },
    socket(token?: string) {
      const socket = socketClient(origin, token);
      onTestFinished(() => socket.close());
      return socket;
    },
  };
}

export type House = Awaited<ReturnType<typeof openHouse>>;

type Creation = Parameters<Api["table"]["create"]["mutate"]>[0];

/** A table with the named people seated in order, then the bots. The first person is its host. */
export async function gather(house: House, creation: Creation, names: string[], bots = 0) {
  const people: TestGuest[] = [];
  for (const name of names) people.push(await house.guest(name));
  const host = people[0] ?? (await house.guest("Host"));
  const { table } = await host.api.table.create.mutate(creation);
  for (const person of people) await person.api.table.sit.mutate({ table });
  for (let bot = 0; bot < bots; bot++) await host.api.table.addBot.mutate({ table, level: "easy" });
  return { table, people, host };
}

export async function deal(...args: Parameters<typeof gather>) {
  const gathered = await gather(...args);
  await gathered.host.api.table.start.mutate({ table: gathered.table });
  return gathered;
}

export async function allEntries(api: Api, table: string) {
  const entries: Entry[] = [];
  for (;;) {
    const page = await api.table.entries.query({ table, after: entries.length });
    if (page.length === 0) return entries;
    entries.push(...page);
  }
}

export async function entriesOfType(api: Api, table: string, type: string) {
  return (await allEntries(api, table)).filter(({ event }) => event.type === type);
}

/** Everything that a subscription has delivered so far. */
export function watch(api: Api, table: string, lastEventId?: string) {
  const entries: Entry[] = [];
  const subscription = api.table.watch.subscribe(
    { table, lastEventId },
    { onData: ({ data }) => entries.push(...data) },
  );
  return { entries, stop: () => subscription.unsubscribe() };
}

let commands = 0;

/** The guest's next command, ready to send; `undefined` if they have none. */
export async function nextAct({ api }: { api: Api }, table: string, random = () => 0) {
  const { legal, version } = await api.table.get.query({ table });
  if (legal.length === 0) return undefined;
  const type = pick([...new Set(legal.map((command) => command.type))], random);
  const ofType = legal.filter((command) => command.type === type);
  return { table, id: `command-${commands++}`, version, command: pick(ofType, random) };
}

/** The people play at random until the game is over. */
export async function playOut(people: { api: Api }[], table: string) {
  const random = seededRandom(3);
  while ((await people[0].api.table.get.query({ table })).status === "playing") {
    for (const person of people) {
      const act = await nextAct(person, table, random as () => number);
      if (act) await person.api.table.act.mutate(act);
    }
  }
}

/** The status and reason of a call that must be refused. */
export async function refusalOf(call: Promise<unknown>) {
  const error = await call.then(
    (answer) => new Error(`It was accepted: ${JSON.stringify(answer)}`),
    (failure) => failure,
  );
  if (!error.data) throw error;
  return `${error.data.httpStatus} ${error.data.reason}`;
}
