import { deal, openHouse } from "@parlour/server/testing/house";
import { expect, it } from "vitest";
import { browser } from "../testing/browser";
import { liveliestTable } from "./liveliest";

const listed = { game: "cluedo", listed: true };

it("finds the liveliest game, but for the last one and the watcher's own", async () => {
  const house = await openHouse();
  const three = await deal(house, listed, ["Ann", "Bob", "Cy"]);
  const two = await deal(house, listed, ["Dan", "Eve"]);
  const { client } = browser(house);
  expect(await liveliestTable(client)).toBe(three.table);
  expect(await liveliestTable(client, three.table)).toBe(two.table);
  expect(await liveliestTable(browser(house, three.host.token).client)).toBe(two.table);
});

it("falls back on the watcher's own unlisted bots, while they are playing", async () => {
  const house = await openHouse({ botPause: 1_000 });
  const { table, host } = await deal(house, { game: "nox" }, [], 2);
  const { client } = browser(house, host.token);
  expect(await liveliestTable(client)).toBe(table);
  expect(await liveliestTable(browser(house).client)).toBeUndefined();
  await host.api.table.pause.mutate({ table });
  expect(await liveliestTable(client)).toBeUndefined();
});
