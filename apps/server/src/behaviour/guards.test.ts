import { once } from "node:events";
import { MAX_SUBSCRIPTIONS, RATES, TABLE_CAPS } from "@parlour/api";
import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { MAX_MESSAGE_BYTES } from "../http/app";
import { MAX_SOCKETS } from "../http/sockets";
import * as test from "../testing/house";
import { deal, eventually, gather, openHouse, refusalOf } from "../testing/house";

async function post(origin, path, body, headers = {}) {
  const response = await fetch(`${origin}/trpc/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const { error } = await response.json();
  return error ? `${response.status} ${error.data.reason}` : "ok";
}

/** An open socket, or the status that its upgrade was refused with. */
function connect(origin, options = {}) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/trpc`, options);
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.on("open", () => resolve(socket)).on("error", () => undefined);
    socket.on("unexpected-response", (_request, response) => resolve(response.statusCode));
  });
}

/** The limiters read the real date, so it is held still: no window can end under a slow test. */
async function limitedHouse(options = {}) {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return openHouse({ rateLimit: true, ...options });
}

describe("another site's page", () => {
  it("can neither use the cookie, replace it nor open a socket", async () => {
    const house = await openHouse({ publicUrl: new URL("https://parlour.example") });
    const { token } = await house.guest("Ann");
    const create = (headers) => post(house.origin, "table.create", { game: "nox" }, headers);
    const cookie = `parlour=${token}`;
    const foreign = { origin: "https://elsewhere.example" };
    expect(await create({ cookie, ...foreign })).toBe("403 bad-origin");
    expect(await create({ cookie, origin: "null" })).toBe("403 bad-origin");
    expect(await post(house.origin, "session.start", { name: "X" }, foreign)).toBe(
      "403 bad-origin",
    );
    expect(await connect(house.origin, { ...foreign, headers: { cookie } })).toBe(403);

    expect(await create({ cookie, origin: house.origin })).toBe("ok");
    expect(await create({ cookie, origin: "https://parlour.example" })).toBe("ok");
    expect(await create({ authorization: `Bearer ${token}`, ...foreign })).toBe("ok");
    expect(await connect(house.origin, { origin: house.origin })).toBeInstanceOf(WebSocket);
    expect((await house.visitor.session.me.query()).publicOrigin).toBe("https://parlour.example");
  });
});

describe("a malformed request", () => {
  it("gets a 4xx with a reason, and no stack or path", async () => {
    const { origin } = await openHouse();
    expect(await post(origin, "session.start", "{")).toBe("400 bad-input");
    expect(await post(origin, "session.begin", {})).toBe("404 no-such-call");
    expect(await post(origin, "table.get", {})).toBe("405 no-such-call");
    const huge = { name: "x".repeat(MAX_MESSAGE_BYTES) };
    expect(await post(origin, "session.start", huge)).toBe("413 too-large");
    for (const path of ["/trpc/table.get?input={", "/records/%zz.json", "/records/a.json", "/x"]) {
      const response = await fetch(origin + path);
      expect(response.status, path).toBeLessThan(500);
      expect(await response.json()).toEqual({
        error: {
          code: expect.any(Number),
          message: expect.stringMatching(/^[^/\n]+$/),
          data: {
            code: expect.any(String),
            httpStatus: response.status,
            reason: expect.any(String),
          },
        },
      });
    }
  });

  it("that is too large closes its socket", async () => {
    const socket = await connect((await openHouse()).origin);
    socket.send("x".repeat(MAX_MESSAGE_BYTES + 1));
    expect((await once(socket, "close"))[0]).toBe(1009);
  });
});

describe("the limits", () => {
  it("hold one guest to a rate, over a socket too, and leave the next guest alone", async () => {
    const house = await limitedHouse();
    const [ann, bob] = [await house.guest("Ann"), await house.guest("Bob")];
    const { api } = house.socket(ann.token);
    const calls = Array.from({ length: RATES.callsPerGuest.points + 1 }, () =>
      api.session.me.query(),
    );
    const refused = (await Promise.allSettled(calls)).flatMap(({ reason }) => reason ?? []);
    expect(refused.map(({ data }) => `${data.httpStatus} ${data.reason}`)).toEqual([
      "429 rate-limited",
    ]);
    expect((await bob.api.session.me.query()).name).toBe("Bob");
  });

  it.each([
    [0, "429 rate-limited"],
    [1, "ok"],
  ])("believe a forwarded address only behind a declared proxy (%i)", async (trustProxy, last) => {
    const { origin } = await limitedHouse({ trustProxy });
    // The proxy appends the true address to whatever the caller claimed.
    const start = (claimed, forwarded) =>
      post(
        origin,
        "session.start",
        { name: "A" },
        { "x-forwarded-for": `${claimed}, ${forwarded}` },
      );
    for (let call = 0; call < RATES.sessionsPerAddress.points; call++) {
      await start(`198.51.100.${call}`, "192.0.2.1");
    }
    expect(await start("198.51.100.200", "192.0.2.1")).toBe("429 rate-limited");
    expect(await start("198.51.100.200", "192.0.2.2")).toBe(last);
  });

  it("cap a guest's unfinished tables, and those of bots alone", async () => {
    const house = await limitedHouse({ botPause: 1_000 });
    const { table: api } = (await house.guest("Ann")).api;
    const tables = [];
    for (let made = 0; made < TABLE_CAPS.perGuest.tables; made++) {
      tables.push((await api.create.mutate({ game: "nox" })).table);
    }
    expect(await refusalOf(api.create.mutate({ game: "nox" }))).toBe("429 too-many-tables");
    await api.abandon.mutate({ table: tables.pop() });
    await api.create.mutate({ game: "nox" });

    const startBots = async (table) => {
      for (const level of ["easy", "easy"]) await api.addBot.mutate({ table, level });
      return api.start.mutate({ table });
    };
    for (const table of tables.splice(0, TABLE_CAPS.perGuest.botsOnly)) await startBots(table);
    expect(await refusalOf(startBots(tables[0]))).toBe("429 too-many-tables");
  });

  it("cap a guest's sockets, and free a place when one closes", async () => {
    const house = await limitedHouse();
    const options = { headers: { authorization: `Bearer ${(await house.guest("Ann")).token}` } };
    const sockets = [];
    for (let n = 0; n < MAX_SOCKETS.perGuest; n++)
      sockets.push(await connect(house.origin, options));
    expect(await connect(house.origin, options)).toBe(429);
    expect(await connect(house.origin)).toBeInstanceOf(WebSocket);
    sockets[0].close();
    await eventually(async () =>
      expect(await connect(house.origin, options)).toBeInstanceOf(WebSocket),
    );
  });

  it("cap a socket's subscriptions", async () => {
    const house = await limitedHouse();
    const { table } = await gather(house, { game: "nox" }, []);
    const { api } = house.socket();
    const failure = new Promise((_, onError) => {
      for (let n = 0; n <= MAX_SUBSCRIPTIONS.perConnection; n++) {
        api.table.watch.subscribe({ table }, { onError });
      }
    });
    expect(await refusalOf(failure)).toBe("429 too-many-sockets");
  });

  it("abandon a table at its limit of events, and add no more to it", async () => {
    const house = await openHouse({ maxEntries: 20 });
    const { table, host } = await deal(house, { game: "nox" }, [], 2);
    await eventually(async () =>
      expect((await host.api.table.get.query({ table })).abandoned).toBe("too-long"),
    );
    const say = host.api.table.say.mutate({ table, text: "Hello" });
    expect(await refusalOf(say)).toBe("429 table-too-long");
  });
});

describe("a socket", () => {
  const openSockets = async ({ origin }) =>
    Number(/^parlour_sockets (\d+)/m.exec(await (await fetch(`${origin}/metrics`)).text())[1]);

  it("that stops answering is dropped within three beats, and one that answers is kept", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const house = await openHouse();
    const [dead, alive] = [
      await connect(house.origin, { autoPong: false }),
      await connect(house.origin),
    ];
    const dropped = once(dead, "close");
    for (let beat = 0; beat < 3; beat++) {
      vi.advanceTimersByTime(3_000);
      alive.send("PING");
      await once(alive, "message");
    }
    await dropped;
    expect(alive.readyState).toBe(WebSocket.OPEN);
  });

  it("that asks and never reads is dropped instead of buffered", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const house = await openHouse();
    const { table, host } = await gather(house, { game: "nox" }, ["Ann"]);
    for (let line = 0; line < 100; line++) {
      await host.api.table.say.mutate({ table, text: "я".repeat(500) });
    }
    const socket = await connect(house.origin);
    socket.pause();
    const params = { path: "table.entries", input: { table, after: 0 } };
    for (let id = 0; (await openSockets(house)) > 0; id++) {
      expect(id).toBeLessThan(1_000);
      socket.send(JSON.stringify({ id, method: "query", params }));
    }
  });
});

describe("the server's log", () => {
  it("tells of a failure in JSON, with no token or card", async () => {
    const lines = [];
    let isFull = false;
    const wrap = (store) => {
      const append = store.streams.append.bind(store.streams);
      store.streams.append = (batch) =>
        isFull
          ? Promise.reject(Object.assign(new Error("disk full"), { detail: batch }))
          : append(batch);
      return store;
    };
    const house = await openHouse({ wrap, log: pino({}, { write: (line) => lines.push(line) }) });
    const { table, host } = await gather(house, { game: "cluedo" }, ["Ann"], 2);
    isFull = true;
    expect(await refusalOf(host.api.table.start.mutate({ table }))).toBe("503 store-unavailable");
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ level: 50, msg: "disk full" }]);
    expect(lines.join()).not.toMatch(new RegExp(`${host.token}|envelope|scarlett`));
    expect(await test.entriesOfType(host.api, table, "dealt")).toEqual([]);
  });
});
