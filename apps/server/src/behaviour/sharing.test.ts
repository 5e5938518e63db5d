import { MAX_BATCH_BYTES, TABLE_CAPS } from "@parlour/api";
import { range } from "@parlour/engine";
import { PAGE_BYTES } from "@parlour/host";
import { describe, expect, it, onTestFinished } from "vitest";
import { httpClient } from "../testing/clients";
import * as test from "../testing/house";
import { allEntries, deal, eventually, gather, openHouse, refusalOf } from "../testing/house";
import { eachStore } from "../testing/stores";

/** Lowers the real caps for one test, so that a server is full after a few tables. */
function capAt(caps) {
  const before = { ...TABLE_CAPS };
  Object.assign(TABLE_CAPS, caps);
  onTestFinished(() => void Object.assign(TABLE_CAPS, before));
}

/** A new guest behind the proxy. */
async function guestAt({ origin }, address) {
  const from = (token) => httpClient(origin, token, { "x-forwarded-for": address });
  const { token } = await from().session.start.mutate({ name: "Guest" });
  return from(token).table;
}

async function startBots(api, settings = {}) {
  const { table } = await api.create.mutate({ game: "nox", ...settings });
  for (const level of ["easy", "easy"]) await api.addBot.mutate({ table, level });
  await api.start.mutate({ table });
  return table;
}

const LIMITED = { rateLimit: true, trustProxy: 1, botPause: 3_600_000 };
const accepted = async (calls) =>
  (await Promise.allSettled(calls)).flatMap(({ value }) => value ?? []);

describe.each(eachStore())("the caps, on %s", (_, open) => {
  it("hold against calls that all come at once", async () => {
    const { house, other } = await open(LIMITED);
    const { token } = await house.guest("Ann");
    const apis = [house, other].map((node) => node.socket(token).api.table);
    const made = await accepted(range(60).map((n) => apis[n % 2].create.mutate({ game: "nox" })));
    expect(made).toHaveLength(TABLE_CAPS.perGuest.tables);
    for (const at of [...made, ...made]) await apis[0].addBot.mutate({ ...at, level: "easy" });
    const started = await accepted(made.map((at, n) => apis[n % 2].start.mutate(at)));
    expect(started).toHaveLength(TABLE_CAPS.perGuest.botsOnly);
  });

  it("give an address a share, however many guests it has", async () => {
    capAt({ perAddress: { tables: 3, botsOnly: 1 } });
    const { house } = await open(LIMITED);
    await startBots(await guestAt(house, "192.0.2.1"));
    const second = await guestAt(house, "192.0.2.1");
    expect(await refusalOf(startBots(second))).toBe("429 too-many-tables");
    const last = await second.create.mutate({ game: "nox" });
    expect(await refusalOf(second.create.mutate({ game: "nox" }))).toBe("429 too-many-tables");
    await startBots(await guestAt(house, "192.0.2.2"));
    await second.abandon.mutate(last);
    await second.create.mutate({ game: "nox" });
  });

  it("of a full server close the longest idle table that nobody plays at, or else refuse", async () => {
    capAt({ perServer: { tables: 3, botsOnly: 1 } });
    const { house } = await open(LIMITED);
    const api = await guestAt(house, "192.0.2.1");
    const later = (call) => (house.clock.advance(1), call());
    const play = async () => {
      const at = await api.create.mutate({ game: "nox" });
      await api.sit.mutate(at);
      await api.addBot.mutate({ ...at, level: "easy" });
      await api.start.mutate(at);
      return at.table;
    };
    const ends = (...tables) =>
      Promise.all(tables.map(async (table) => (await api.get.query({ table })).abandoned));

    const played = await play();
    const first = await later(() => startBots(api));
    const second = await later(() => startBots(api));
    expect(await ends(first, second)).toEqual(["server-full", null]);
    const { table: waiting } = await later(() => api.create.mutate({ game: "nox" }));
    await later(() => api.configure.mutate({ table: second, pace: "slow" }));
    expect(await refusalOf(api.create.mutate({ game: "nox", options: { no: true } }))).toBe(
      "400 unknown-option",
    );
    expect(await ends(waiting)).toEqual([null]);
    await later(play);
    expect(await ends(played, waiting, second)).toEqual([null, "server-full", null]);
    await later(play);
    expect(await refusalOf(play())).toBe("429 server-full");
  });
});

it("a table that stand-ins play counts as one of bots, and is not closed as one", async () => {
  capAt({ perGuest: { tables: 9, botsOnly: 1 }, perServer: { tables: 9, botsOnly: 1 } });
  const house = await openHouse(LIMITED);
  const { table, host } = await deal(house, { game: "nox", turnSeconds: 5 }, ["Ann"], 1);
  house.clock.advance(5_000);
  await eventually(async () =>
    expect((await host.api.table.get.query({ table })).seats[0].standIn).toBe("timeout"),
  );
  expect(await refusalOf(startBots(host.api.table))).toBe("429 too-many-tables");
  expect(await refusalOf(startBots(await guestAt(house, "192.0.2.2")))).toBe("429 server-full");
});

it("pages and batches are bounded by bytes, and a long history still arrives whole", async () => {
  const house = await openHouse();
  const { table, people } = await gather(house, { game: "nox" }, ["Ann", "Bob", "Cat"]);
  for (const { api } of people) {
    for (let line = 0; line < 60; line++)
      await api.table.say.mutate({ table, text: "🇬🇧".repeat(500) });
  }
  const page = await house.visitor.table.entries.query({ table, after: 0 });
  expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(PAGE_BYTES);
  const seen = test.watch(house.socket().api, table);
  const whole = await allEntries(house.visitor, table);
  expect(whole).toHaveLength(184);
  await eventually(() => expect(seen.entries).toEqual(whole));

  const calls = range(100);
  const input = JSON.stringify({ ...calls.map(() => ({ table, after: 0 })) });
  const batch = await fetch(
    `${house.origin}/trpc/${calls.map(() => "table.entries")}?batch=1&input=${input}`,
  );
  const text = await batch.text();
  expect(Buffer.byteLength(text)).toBeLessThan(MAX_BATCH_BYTES + 100_000);
  expect(new Set(JSON.parse(text).map(({ error }) => error?.data.reason))).toEqual(
    new Set([undefined, "too-large"]),
  );
});

it("a record is written once, however often it is fetched", async () => {
  let reads = 0;
  const wrap = (store) => {
    const { read } = store.streams;
    store.streams.read = (...query) => (reads++, read(...query));
    return store;
  };
  const house = await openHouse({ wrap });
  const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  await host.api.table.abandon.mutate({ table });
  for (let fetched = 0; fetched < 3; fetched++) {
    await host.api.table.say.mutate({ table, text: "Again" });
    expect(
      (await (await fetch(`${house.origin}/records/${table}.json`)).json()).events,
    ).toHaveLength(1);
  }
  expect(reads).toBe(1);
});

it("a server that is stopping starts no game, and so does stop", async () => {
  let finishWrite;
  const wrap = (store) => {
    const { append } = store.streams;
    store.streams.append = async (batch) => {
      if (batch.entries[0].event.type === "said")
        await new Promise((resolve) => (finishWrite = resolve));
      return append(batch);
    };
    return store;
  };
  const house = await openHouse({ wrap });
  const { table, host } = await gather(house, { game: "nox" }, [], 2);
  const { api } = house.socket(host.token);
  const slow = api.table.say.mutate({ table, text: "Under way" });
  await eventually(() => expect(finishWrite).toBeDefined());

  const stopped = house.stop();
  expect(await refusalOf(api.table.start.mutate({ table }))).toBe("503 store-unavailable");
  expect(await refusalOf(api.table.create.mutate({ game: "nox" }))).toBe("503 store-unavailable");
  finishWrite();
  await stopped;
  expect(await slow).toEqual({ version: 4 });
});
