import { deal, openHouse } from "@parlour/server/testing/house";
import { describe, expect, it } from "vitest";
import { nextToWatch, unattendedIn } from "./watching";

const listed = { game: "cluedo", listed: true };
const layBots = async () => "/t/new";

function next({ api }, wish = {}) {
  const client = { api, untilAnswered: (call) => call() };
  return nextToWatch(client, { unattended: 0, layBots, ...wish });
}

describe("the game to watch", () => {
  it("is the liveliest, but for the last one and the watcher's own", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const three = await deal(house, listed, ["Ann", "Bob", "Cy"]);
    const two = await deal(house, listed, ["Dan", "Eve"]);
    const stranger = { api: house.visitor };
    expect(await next(stranger)).toBe(`/t/${three.table}?watch`);
    expect(await next(stranger, { from: three.table })).toBe(`/t/${two.table}?watch`);
    expect(await next(three.host, { unattended: 2 })).toBe(`/t/${two.table}?watch=2`);
  });

  it("is the watcher's own bots before new ones, of which an untouched page lays two", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const { table, host } = await deal(house, { game: "nox" }, [], 2);
    expect(await next(host)).toBe(`/t/${table}?watch`);
    await host.api.table.pause.mutate({ table });
    const inARow = await Promise.all([0, 1, 2].map((unattended) => next(host, { unattended })));
    expect(inARow).toEqual(["/t/new?watch=1", "/t/new?watch=2", undefined]);
  });

  it("is asked for by the address", () => {
    const searches = ["", "?tv", "?watching", "?watch", "?watch=2", "?x=1&watch=no"];
    expect(searches.map(unattendedIn)).toEqual([undefined, undefined, undefined, 0, 2, 0]);
  });
});
