import { describe, expect, it } from "vitest";
import { deal, eventually, gather, openHouse, playOut, watch } from "../testing/house";

const ids = async (api, shelf) =>
  (await api.table.list.query({ shelf })).tables.map(({ table }) => table);
const listedNox = { game: "nox", listed: true };

async function attend(house, table, guest) {
  const { entries } = watch(house.socket(guest?.token).api, table);
  await eventually(() => expect(entries).not.toEqual([]));
}

describe("the shelves of what is going on", () => {
  it("offer no table whose host has gone, or that is full", async () => {
    const house = await openHouse();
    const left = await gather(house, listedNox, ["Ann"]);
    const full = await gather(house, listedNox, ["Bob"], 5);
    house.clock.advance(1);
    const kept = await gather(house, listedNox, ["Cat"]);
    expect(await ids(house.visitor, "joinable")).toEqual([kept.table, left.table]);

    await attend(house, kept.table, kept.host);
    await attend(house, full.table, full.host);
    await attend(house, left.table);
    house.clock.advance(61_000);
    expect(await ids(house.visitor, "joinable")).toEqual([kept.table]);
    expect(await ids(house.visitor, "open")).toHaveLength(3);
  });

  it("show games that are being played, the liveliest first", async () => {
    const house = await openHouse({ botPause: 600_000 });
    const start = (names, bots) => {
      house.clock.advance(1);
      return deal(house, listedNox, names, bots);
    };
    const two = await start(["Ann", "Bob"]);
    const one = await start(["Cat", "Dan"]);
    const watched = await start([], 2);
    const bots = await start([], 2);
    const deserted = await start(["Eve", "Fay"]);
    const paused = await start(["Gus", "Hal"]);
    for (const person of two.people) await attend(house, two.table, person);
    await attend(house, one.table, one.host);
    await attend(house, watched.table);
    await attend(house, deserted.table);
    await attend(house, paused.table, paused.host);
    await paused.host.api.table.pause.mutate({ table: paused.table });
    house.clock.advance(61_000);

    const expected = [two, one, watched, bots].map(({ table }) => table);
    expect(await ids(house.visitor, "lively")).toEqual(expected);
    expect(await ids(house.visitor, "live")).toHaveLength(6);
    const { tables } = await paused.host.api.table.list.query({ shelf: "mine" });
    expect(tables[0].live).toMatchObject({ awaited: null, halt: "paused", yourMove: false });
  });
});

describe("the games that a guest played", () => {
  it("include one that they left, and none that they only watched or sat down to", async () => {
    const house = await openHouse();
    const { table, people } = await gather(house, { game: "nox" }, ["Ann", "Bob", "Cat"], 1);
    const [ann, bob, cat] = people;
    await cat.api.table.leave.mutate({ table });
    await ann.api.table.start.mutate({ table });
    await bob.api.table.leave.mutate({ table });
    expect(await ids(ann.api, "played")).toEqual([]);
    await playOut([ann], table);
    const lists = await Promise.all([ann, bob, cat].map(({ api }) => ids(api, "played")));
    expect(lists).toEqual([[table], [table], []]);

    const { host } = await deal(house, { game: "nox" }, [], 2);
    await eventually(async () => expect(await ids(host.api, "myFinished")).toHaveLength(1));
    expect(await ids(host.api, "played")).toEqual([]);
  });
});
