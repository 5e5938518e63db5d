import { EventEmitter, on, once } from "node:events";
import { appRouter, contextFor, createServices, errorShapeOf } from "@parlour/api";
import { seededRandom } from "@parlour/engine";
import { SteadyClock, Tables } from "@parlour/host";
import { openStore } from "@parlour/store";
import { initTRPC, tracked } from "@trpc/server";
import { getWSConnectionHandler } from "@trpc/server/adapters/ws";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { eventually, scratchFolder } from "../testing/house";
import { ManualClock } from "../testing/manual-clock";
import { SocketAdapter } from "./socket-adapter";

/** One table, and a socket to it through each of our adapter and tRPC's own. */
async function sideBySide({ query = "", router = appRouter } = {}) {
  const store = await openStore({ data: scratchFolder() });
  const ignore = () => undefined;
  const clock = new ManualClock();
  const env = {
    store,
    clock: new SteadyClock(clock),
    random: seededRandom(1),
    botPause: 0,
    botThreads: 1,
    maxEntries: 2_000,
  };
  const tables = new Tables({ ...env, onCommit: ignore, onError: ignore });
  onTestFinished(() => tables.close().then(() => store.close()));
  const services = createServices(tables, true);
  const bearer = await services.sessions.start("Ann", false, "a");
  const guest = await services.sessions.guestOf(bearer);
  const table = await services.lobby.create({ ...guest, address: "a" }, "nox", {});
  const context = () =>
    contextFor(
      { address: "a", bearer, cookies: [], publicOrigin: () => null, networks: () => [] },
      services,
    );

  async function dial(serve) {
    const wss = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    wss.on("connection", serve(wss));
    await once(wss, "listening");
    const socket = new WebSocket(`ws://127.0.0.1:${wss.address().port}/${query}`);
    onTestFinished(() => (socket.terminate(), wss.close()));
    const heard = [];
    socket.on("message", (text) => heard.push(String(text)));
    await once(socket, "open");
    return { socket, heard };
  }
  const lines = [
    await dial(() => (socket, { socket: tcp }) => {
      new SocketAdapter(router, socket, tcp, context(), ignore).listen();
    }),
    await dial((wss) => getWSConnectionHandler({ wss, router, createContext: context })),
  ];

  /** Waits for so many frames on both sockets, which must be the very same text. */
  async function expectAlike(count) {
    await eventually(() => expect(lines.map(({ heard }) => heard.length)).toEqual([count, count]));
    const [ours, stock] = lines.map(({ heard }) => heard.splice(0).sort());
    expect(ours).toEqual(stock);
    return ours.join();
  }

  return {
    table,
    expectAlike,
    lines,
    isDeserted: () => (clock.advance(1_000), tables.at(table).presence.isDeserted),
    say: (text) => tables.at(table).run(guest, { type: "say", text }),
    send(message, count) {
      const isRaw = typeof message === "string" || Buffer.isBuffer(message);
      for (const { socket } of lines) socket.send(isRaw ? message : JSON.stringify(message));
      return expectAlike(count);
    },
  };
}

const call = (id, method, path, input, more) => ({ id, method, params: { path, input, ...more } });

describe("a socket answers in the very frames of tRPC's own adapter", () => {
  it("to calls, alone and in a batch", async () => {
    const { send, table } = await sideBySide();
    expect(await send(call(1, "query", "session.me"), 1)).toContain('"name":"Ann"');
    expect(await send("PING", 1)).toBe("PONG");
    await send("PONG", 0);
    await send({ ...call('a"b', "query", "table.get", { table }), jsonrpc: "2.0" }, 1);
    const mark = call(2, "mutation", "notebook.mark", { table, marks: {} });
    await send([mark, call(3, "query", "table.entries", { table, after: 0 })], 2);
    await send([], 0);
  });

  it("to a client that begins with its connection's parameters", async () => {
    const { send } = await sideBySide({ query: "?connectionParams=1" });
    await send({ method: "connectionParams", data: { theme: "dark" } }, 0);
    expect(await send(call(1, "query", "session.me"), 1)).toContain('"name":"Ann"');
  });

  it("to whatever is malformed or refused", async () => {
    const { send, table } = await sideBySide();
    const bad = [
      "{",
      "null",
      Buffer.from("{}"),
      { id: 1 },
      { id: {}, method: "query", params: { path: "session.me" } },
      [call(1, "query", "session.me"), 7],
      call(null, "query", "session.me"),
      call(1, "query", "no.such"),
      call(1, "mutation", "table.get", { table }),
      call(1, "query", "table.watch", { table }),
      call(1, "subscription", "table.get", { table }),
      call(1, "query", "table.get", { table: 7 }),
      call(1, "subscription", "table.watch", { table: "nowhere" }),
      call(1, "subscription", "table.watch", { table }, { lastEventId: "99" }),
      call(1, "subscription", "table.watch", undefined, { lastEventId: "1" }),
    ];
    for (const message of bad) expect(await send(message, 1)).toContain('"error":');
  });

  it("to subscriptions that start, resume, repeat an id and stop", async () => {
    const { send, table, say, expectAlike } = await sideBySide();
    const watch = (id, more) => call(id, "subscription", "table.watch", { table }, more);
    expect(await send(watch(1), 2)).toContain('"created"');
    expect(await send(watch(1), 1)).toContain("BAD_REQUEST");
    await send({ ...watch(2, { lastEventId: "1" }), jsonrpc: "2.0" }, 1);
    await say("Hello");
    expect(await expectAlike(2)).toContain("Hello");
    expect(await send({ id: 1, method: "subscription.stop" }, 1)).toContain("stopped");
    await send({ id: 9, method: "subscription.stop" }, 0);
    await say("Again");
    expect(await expectAlike(1)).toContain('{"id":2,');
    await send([watch(1), { id: 1, method: "subscription.stop" }], 1);
    expect(await send(call(1, "subscription", "table.presence", { table }), 2)).toContain("away");
  });

  it("to any async iterable: one that ends, one that fails and one that waits", async () => {
    const trpc = initTRPC.create({ errorFormatter: ({ error }) => errorShapeOf(error) });
    const router = trpc.router({
      ends: trpc.procedure.subscription(async function* () {
        yield "plain";
        yield tracked("7", "tracked");
      }),
      fails: trpc.procedure.subscription(async function* () {
        yield "first";
        throw new Error("secret");
      }),
      waits: trpc.procedure.subscription(({ signal }) => on(new EventEmitter(), "x", { signal })),
    });
    const { send } = await sideBySide({ router });
    expect(await send(call(1, "subscription", "ends"), 4)).toContain("stopped");
    expect(await send(call(1, "subscription", "fails"), 4)).toContain('"reason":"internal"');
    await send(call(1, "subscription", "waits"), 1);
    expect(await send({ id: 1, method: "subscription.stop" }, 1)).toContain("stopped");
  });
});

it("a socket that closes leaves no follower behind, even one still starting", async () => {
  const { send, table, lines, isDeserted } = await sideBySide();
  const both = (id) => [
    call(id, "subscription", "table.watch", { table }),
    call(id + 1, "subscription", "table.presence", { table }),
  ];
  await send(both(1), 4);
  expect(isDeserted()).toBe(false);
  for (const { socket } of lines) {
    socket.send(JSON.stringify(both(3)));
    socket.close();
  }
  await eventually(() => expect(isDeserted()).toBe(true));
});
