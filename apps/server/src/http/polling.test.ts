import { expect, it, onTestFinished, vi } from "vitest";
import { deal, eventually, openHouse } from "../testing/house";
import { MAX_SOCKETS } from "./sockets";

async function post({ origin }, body, headers = {}) {
  const answer = await fetch(`${origin}/trpc/poll`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  const parsed = await answer.json();
  return parsed.error ? `${answer.status} ${parsed.error.data.reason}` : parsed;
}

/** A channel that has had the whole of a new game. */
async function watching() {
  const house = await openHouse();
  const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const { channel } = await post(house, {}, { authorization: `Bearer ${host.token}` });
  const subscriptions = [{ id: 1, path: "table.watch", input: { table } }];
  const poll = (more) => post(house, { channel, subscriptions, after: 2, ...more });
  await eventually(async () => expect((await poll({ after: 0 })).frames).toHaveLength(2));
  const say = (text) => host.api.table.say.mutate({ table, text });
  return { house, poll, say };
}

it("sends a frame again until a poll counts it, and closes on a wrong count", async () => {
  const { poll, say } = await watching();
  const waiting = poll({ wait: true });
  await say("Hello");
  const { frames } = await waiting;
  expect(frames).toMatchObject([
    { id: 1, result: { data: { data: [{ event: { text: "Hello" } }] } } },
  ]);
  expect((await poll()).frames).toEqual(frames);
  expect((await poll({ after: 3 })).frames).toEqual([]);
  expect(await poll({ after: 2 })).toEqual({ status: "closed" });
});

it("stops a subscription that is left out, unless that poll was overtaken", async () => {
  const { poll } = await watching();
  await poll({ turn: 5 });
  await poll({ turn: 4, subscriptions: [] });
  expect((await poll({ turn: 6 })).frames).toEqual([]);
  const { frames } = await poll({ turn: 7, subscriptions: [], wait: true });
  expect(frames).toEqual([{ id: 1, result: { type: "stopped" } }]);
});

it("closes a channel that nobody polls", async () => {
  const house = await openHouse();
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const { channel } = await post(house, {});
  const [lapse] = timers.mock.calls.find(([, delay]) => delay === 11_000);
  expect(await post(house, { channel })).toMatchObject({ status: "open" });
  lapse();
  expect(await post(house, { channel })).toEqual({ status: "closed" });
});

it("runs nothing but subscriptions", async () => {
  const subscriptions = [{ id: 1, path: "session.start", input: { name: "Ann" } }];
  const { frames } = await post(await openHouse(), { subscriptions, wait: true });
  expect(frames).toMatchObject([{ id: 1, error: { data: { reason: "no-such-call" } } }]);
});

it("refuses another site's page, a malformed poll, and more channels than sockets", async () => {
  const house = await openHouse({ rateLimit: true });
  expect(await post(house, {}, { origin: "https://other.example" })).toBe("403 bad-origin");
  for (const body of [null, [], { after: -1 }, { subscriptions: [{ id: "1" }] }])
    expect(await post(house, body)).toBe("400 bad-input");

  const bearer = { authorization: `Bearer ${(await house.guest("Ann")).token}` };
  const opened = [];
  while (opened.length < MAX_SOCKETS.perGuest) opened.push(await post(house, {}, bearer));
  expect(await post(house, {}, bearer)).toBe("429 too-many-sockets");
  await post(house, { channel: opened[0].channel, close: true });
  expect(await post(house, {}, bearer)).toMatchObject({ status: "open" });
});
