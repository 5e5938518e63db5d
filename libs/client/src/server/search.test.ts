import { eventually, openHouse } from "@parlour/server/testing/house";
import { guestsOf, inTime, ratedTable, seek } from "@parlour/server/testing/seekers";
import { expect, it, onTestFinished, vi } from "vitest";
import { reasonOf } from "../failure";
import { browser } from "../testing/browser";
import { dealtAllTheSame, GIVE_UP_MS, searchForPlayers } from "./search";

function search(client) {
  const told = [];
  const seeker = { game: "nox", name: "Owl", language: "ru" } as const;
  const stop = searchForPlayers(client, seeker, (now) => told.push(now));
  onTestFinished(stop);
  return { stop, now: () => told.at(-1), phases: () => told.map(({ phase }) => phase) };
}

it("makes a visitor a guest, and seeks on through a restart until there is a table", async () => {
  const house = await openHouse();
  const { client } = browser(house);
  const { now, phases } = search(client);
  await inTime(house, () => expect(now()).toMatchObject({ phase: "seeking", others: 0 }));
  await house.restart();
  await inTime(house, () => expect(now().phase).toBe("found"));
  expect(phases()).toContain("interrupted");
  const { seats, you, language } = await client.api.table.get.query({ table: now().table });
  expect(seats[you].name).toBe("Owl");
  expect(language).toBe("ru");
});

it("tells of a rated game that the guest already has", async () => {
  const house = await openHouse();
  const people = await guestsOf(house, "Ann", "Bob", "Cy", "Di");
  const table = await ratedTable(house, people);
  const { now } = search(browser(house, people[0].token).client);
  await eventually(() => expect(now()).toEqual({ phase: "playing", table }));
});

it("is counted no longer once it is stopped, and finds a table that crossed with that", async () => {
  const house = await openHouse();
  const [ann, ...others] = await guestsOf(house, "Ann", "Bob", "Cy", "Di");
  const { client } = browser(house, ann.token);
  const { stop } = search(client);
  const bobs = seek(house.socket(others[0].token).api);
  await inTime(house, () => expect(bobs.at(-1).others).toBe(1));
  stop();
  await inTime(house, () => expect(bobs.at(-1).others).toBe(0));

  const table = await ratedTable(house, [ann, ...others]);
  const { tables } = await ann.api.table.list.query({ shelf: "mine" });
  const dealtAt = Date.parse(tables[0].since);
  const cancelledAt = (time) => {
    client.clock.set(new Date(time).toISOString());
    return dealtAllTheSame(client, "nox");
  };
  const found = await Promise.all([cancelledAt(dealtAt), cancelledAt(dealtAt + 60_000)]);
  expect(found).toEqual([table, undefined]);
});

it("ends at a refusal", async () => {
  const house = await openHouse();
  const ann = await house.guest("Ann");
  const { now } = search(browser(house, ann.token).client);
  await inTime(house, () => expect(now().phase).toBe("seeking"));
  await ann.api.session.forget.mutate();
  await inTime(house, () => expect(now().phase).toBe("failed"));
  expect(reasonOf(now().error)).toBe("bad-token");
});

it("gives up when the server stays out of reach", async () => {
  const house = await openHouse();
  const { client } = browser(house);
  await house.stop();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { now } = search(client);
  await vi.advanceTimersByTimeAsync(GIVE_UP_MS);
  expect([now().phase, reasonOf(now().error)]).toEqual(["failed", "no-answer"]);
});
