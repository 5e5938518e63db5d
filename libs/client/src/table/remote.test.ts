// The whole client against a real server, over a real socket.
import {
  allEntries,
  deal,
  eventually,
  gather,
  openHouse,
  playOut,
} from "@parlour/server/testing/house";
import { PLACEHOLDER } from "@parlour/table";
import { QueryObserver } from "@tanstack/react-query";
import { expect, it, onTestFinished } from "vitest";
import { reasonOf } from "../failure";
import { browser, open } from "../testing/browser";
import { startPage } from "../testing/page";
import { remoteTable } from "./remote";

it("makes a visitor a guest, who sits, is dealt in and keeps a notebook", async () => {
  const house = await openHouse();
  const { table, host } = await gather(house, { game: "cluedo" }, ["Ann", "Bob"]);
  const { client } = browser(house);
  const me = new QueryObserver(client.queries, client.me);
  onTestFinished(me.subscribe(() => undefined));
  const page = await open(client, table);
  expect(await page.send({ type: "sit" }).catch(reasonOf)).toBe("no-session");

  await client.becomeGuest("Night Owl");
  await eventually(() => expect(me.getCurrentResult().data.name).toBe("Night Owl"));
  await client.rename("Cy");
  expect(me.getCurrentResult().data.name).toBe("Cy");
  await page.send({ type: "sit", role: "plum" });
  await host.api.table.start.mutate({ table });
  await page.send({ type: "mark", marks: { rope: "no" } });
  await eventually(() => expect(page.table().events).toHaveLength(1));

  const { view } = page.table();
  expect(view.seats[view.you]).toMatchObject({ name: "Cy", suspect: "plum" });
  expect({ ...view, now: "" }).toEqual({
    ...(await client.api.table.get.query({ table })),
    now: "",
  });
  expect(await client.api.notebook.get.query({ table })).toEqual({ marks: { rope: "no" } });
});

it("keeps up with the guest's other device, and with the server's clock", async () => {
  const house = await openHouse();
  const { table, host } = await deal(house, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  const { client } = browser(house, host.token);
  const me = new QueryObserver(client.queries, client.me);
  onTestFinished(me.subscribe(() => undefined));
  const page = await open(client, table);
  await eventually(() => expect(me.getCurrentResult().data.name).toBe("Ann"));

  house.clock.advance(3_600_000);
  await host.api.session.rename.mutate({ name: "Annie" });
  await host.api.notebook.mark.mutate({ table, marks: { rope: "no" } });
  await eventually(() => expect(me.getCurrentResult().data.name).toBe("Annie"));
  await eventually(() => expect(page.marks()).toEqual({ rope: "no" }));
  await eventually(() =>
    expect(Math.abs(page.table().clock.now() - house.clock.now())).toBeLessThan(60_000),
  );
});

it("carries on through a restart, and a move made meanwhile lands once", async () => {
  const house = await openHouse();
  const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const { client, status } = browser(house, host.token);
  const page = await open(client, table);
  await eventually(() => expect(page.table().presence.away).toHaveLength(1));
  let answer;
  await house.restart(async () => {
    await eventually(() => expect(status()).toBe("offline"));
    answer = page.move();
  });

  const { version } = await answer;
  await eventually(() => expect(page.table().view.version).toBe(version));
  expect(page.table().entries).toEqual(await allEntries(host.api, table));
  expect(page.table().events.map(({ type }) => type)).toEqual(["dealt", "played", "drew"]);
  expect([status(), page.table().generation, page.pending()]).toEqual(["online", 0, []]);
});

it("follows a game to its end, and then gives its record and its rematch", async () => {
  const house = await openHouse();
  const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const { client } = browser(house, people[1].token);
  const page = await open(client, table);
  await expect(remoteTable(client, table).record()).rejects.toThrow();
  await playOut(people, table);
  await eventually(() => expect(page.table().view.status).toBe("finished"));

  const { events } = await remoteTable(client, table).record();
  expect(events).toHaveLength(page.table().events.length);
  const next = await page.send({ type: "rematch" });
  await eventually(() => expect(page.table().view.rematch).toBe(next.table));
});

it.each(["connected", "cut off"])("erases a guest's words from a page that is %s", async (how) => {
  const house = await openHouse();
  const { table, host, people } = await deal(house, { game: "nox" }, ["Ann", "Bob", "Cy"]);
  await people[1].api.table.say.mutate({ table, text: "A secret" });
  await host.api.table.say.mutate({ table, text: "Hello" });
  const { client } = browser(house, host.token);
  const remote = remoteTable(client, table);
  let reachable = Promise.resolve();
  const page = startPage({ ...remote, view: () => reachable.then(remote.view) });
  await eventually(() => expect(page.table().chat).toHaveLength(2));

  const forget = async () => void (await people[1].api.session.forget.mutate());
  if (how === "cut off") client.connection.send({ type: "reconnect" });
  await (reachable = forget());
  const entries = await allEntries(host.api, table);
  await eventually(() => expect(page.table().entries).toEqual(entries));
  expect(page.table().chat).toMatchObject([
    { name: PLACEHOLDER, text: PLACEHOLDER },
    { name: "Ann", text: "Hello" },
  ]);
  expect(page.table().view.seats.map(({ name }) => name)).toEqual(["Ann", PLACEHOLDER, "Cy"]);
  expect([page.table().generation, page.table().isLive]).toEqual([0, how === "connected"]);
});

it("makes a stranger of a guest who was erased elsewhere, who can then start afresh", async () => {
  const house = await openHouse();
  const { table, people } = await gather(house, { game: "nox" }, ["Ann", "Bob"]);
  const { client } = browser(house, people[1].token);
  const me = new QueryObserver(client.queries, client.me);
  onTestFinished(me.subscribe(() => undefined));
  const page = await open(client, table);
  await eventually(() => expect(me.getCurrentResult().data.name).toBe("Bob"));

  await people[1].api.session.forget.mutate();
  await eventually(() => expect(me.getCurrentResult().data.name).toBeNull());
  await eventually(() => expect(page.table().view.you).toBeNull());
  await client.becomeGuest("Di");
  await page.send({ type: "sit" });
  await eventually(() =>
    expect(page.table().view.seats).toMatchObject([{ name: "Ann" }, { name: "Di" }]),
  );
});

it("learns that a table does not exist", async () => {
  const page = await open(browser(await openHouse()).client, "nosuchtable");
  expect(page.status()).toBe("missing");
});
