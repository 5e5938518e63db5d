// The whole client against a real server, behind a proxy that lets no socket through.
import { openProxy } from "@parlour/server/testing";
import { allEntries, deal, eventually, gather, openHouse } from "@parlour/server/testing/house";
import { expect, it, onTestFinished, vi } from "vitest";
import { reasonOf } from "../failure";
import { browser, open } from "../testing/browser";
import { WaitingRight } from "./waiting-right";

async function proxyTo(...houses) {
  const proxy = await openProxy(...houses.map(({ origin }) => origin));
  onTestFinished(() => proxy.close());
  return proxy;
}

it.each(["refused", "ignored", "cut"])("plays and chats when sockets are %s", async (upgrades) => {
  const house = await openHouse();
  const proxy = Object.assign(await proxyTo(house), { upgrades });
  const { table, host, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const page = await open(browser(proxy, host.token).client, table);
  await page.move();
  await people[1].api.table.say.mutate({ table, text: "Hello" });

  const entries = await allEntries(host.api, table);
  await eventually(() => expect(page.table().entries).toEqual(entries));
  expect(page.table().chat).toMatchObject([{ name: "Bob", text: "Hello" }]);
  await eventually(() => expect(page.table().presence.away).toHaveLength(1));
});

it("makes a visitor a guest, whose channel then carries their own cards and marks", async () => {
  const house = await openHouse();
  const { table, host } = await gather(house, { game: "cluedo" }, ["Ann", "Bob"]);
  const { client } = browser(await proxyTo(house));
  const page = await open(client, table);
  await client.becomeGuest("Cy");
  await page.send({ type: "sit" });
  await host.api.table.start.mutate({ table });
  await client.api.notebook.mark.mutate({ table, marks: { rope: "no" } });

  const entries = await allEntries(client.api, table);
  await eventually(() => expect(page.table().entries).toEqual(entries));
  await eventually(() => expect(page.marks()).toEqual({ rope: "no" }));
  expect(entries).not.toEqual(await allEntries(host.api, table));
});

it("pairs a seeker, whose seek lasts from poll to poll", async () => {
  const house = await openHouse();
  const [ann, bob] = [await house.guest("Ann"), await house.guest("Bob")];
  const { client } = browser(await proxyTo(house), ann.token);
  const news = [];
  client.api.pairing.seek.subscribe(
    { game: "nox", progress: true },
    { onData: (each) => news.push(each) },
  );
  await eventually(() => {
    house.clock.advance(1_000);
    expect(news).not.toEqual([]);
  });
  await new Promise((onData) => client.api.session.watch.subscribe(undefined, { onData }));
  let found;
  house
    .socket(bob.token)
    .api.pairing.seek.subscribe({ game: "nox" }, { onData: (each) => (found = each) });
  await eventually(() => {
    house.clock.advance(1_000);
    expect(found).toBeDefined();
  });
  await eventually(() => expect(news.at(-1)).toEqual(found));
});

it("tells a subscription why it was refused", async () => {
  const { client } = browser(await proxyTo(await openHouse()));
  const error = await new Promise((onError) => {
    client.api.table.watch.subscribe({ table: "nosuchtable" }, { onError });
  });
  expect(reasonOf(error)).toBe("no-such-table");
});

it("misses nothing when an answer is lost, or the server restarts", async () => {
  const house = await openHouse();
  const proxy = await proxyTo(house);
  const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const page = await open(browser(proxy, host.token).client, table);
  let lost = 0;
  proxy.loses = (answer) => answer.includes("First") && lost++ === 0;
  await host.api.table.say.mutate({ table, text: "First" });
  await eventually(() => expect(page.table().chat).toHaveLength(1));
  await house.restart();
  await host.api.table.say.mutate({ table, text: "Second" });
  await eventually(() => expect(page.table().chat).toHaveLength(2));
  expect(lost).toBeGreaterThan(1);
  expect(page.table().entries).toEqual(await allEntries(host.api, table));
});

it("keeps one channel when its polls go to three nodes in turn", async () => {
  const houses = [await openHouse(), await openHouse(), await openHouse()];
  const { client } = browser(await proxyTo(...houses));
  const onOnline = vi.fn();
  client.connection.on("online", onOnline);
  for (let round = 0; round < 3; round++) {
    const session = await new Promise((onData) => {
      client.api.session.watch.subscribe(undefined, { onData });
    });
    expect(session).toMatchObject({ name: null });
  }
  expect(onOnline).toHaveBeenCalledOnce();
});

it("goes back to a socket once one gets through", async () => {
  const house = await openHouse();
  const proxy = await proxyTo(house);
  const { client } = browser(proxy);
  await client.api.site.time.query();
  proxy.upgrades = "carried";
  await new Promise((resolve) => client.connection.on("online", resolve));
  proxy.loses = () => true;
  expect(await client.api.session.me.query()).toMatchObject({ name: null });
});

it("lets the three tabs that were used last keep a poll waiting", async () => {
  const tabs = Array.from({ length: 5 }, () => new WaitingRight(() => undefined));
  onTestFinished(() => tabs.forEach((tab) => tab.close()));
  const holders = () => tabs.flatMap((tab, index) => (tab.isHeld ? index : []));
  for (const tab of tabs) {
    tab.claim();
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
  }
  await eventually(() => expect(holders()).toEqual([2, 3, 4]));
  tabs[0].claim();
  await eventually(() => expect(holders()).toEqual([0, 3, 4]));
  tabs[4].giveUp();
  await eventually(() => expect(holders()).toContain(2));
});
