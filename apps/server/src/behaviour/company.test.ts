import { describe, expect, it } from "vitest";
import * as test from "../testing/house";
import { deal, eventually, openHouse, playOut, refusalOf, watch } from "../testing/house";

it("a game leaves the list of someone who leaves it, and goes on with a bot", async () => {
  const house = await openHouse();
  const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
  const [ann, bob] = people;
  const before = await test.allEntries(ann.api, table);
  await ann.api.table.leave.mutate({ table });
  expect((await ann.api.table.list.query({ shelf: "mine" })).tables).toEqual([]);
  await playOut([bob], table);
  expect((await test.allEntries(ann.api, table)).slice(0, before.length)).toEqual(before);
});

describe("someone who is away", () => {
  async function withAnnAway() {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const [ann, bob] = people.map(({ token }) => house.socket(token));
    const sockets = [ann, bob, house.socket()];
    const watchers = sockets.map(({ api }) => watch(api, table));
    await eventually(() => expect(watchers.every(({ entries }) => entries.length > 0)).toBe(true));
    let presence;
    bob.api.table.presence.subscribe({ table }, { onData: (view) => (presence = view) });
    await eventually(() =>
      expect(presence).toEqual({ away: [], hostAwaySince: null, watching: 1 }),
    );
    house.clock.advance(600_000);
    expect(await refusalOf(bob.api.table.handOver.mutate({ table, seat: "s2" }))).toBe(
      "412 not-away",
    );

    await ann.close();
    await eventually(() => {
      house.clock.advance(500);
      expect(presence.away).toMatchObject([{ seat: "s2" }]);
    });
    const since = Date.parse(presence.away[0].since);
    const awayFor = (time) => house.clock.advance(since + time - house.clock.now());
    return { house, table, people, bob: bob.api.table, awayFor };
  }

  it("can have their seat handed to a bot after a minute, by a player", async () => {
    const { house, table, people, bob, awayFor } = await withAnnAway();
    const seat = { table, seat: "s2" };
    awayFor(59_999);
    expect(await refusalOf(bob.handOver.mutate(seat))).toBe("412 not-away");
    awayFor(60_000);
    const onlooker = await house.guest("Cat");
    expect(await refusalOf(onlooker.api.table.handOver.mutate(seat))).toBe("403 not-seated");
    await bob.handOver.mutate(seat);
    await eventually(async () => expect(await test.nextAct(people[1], table)).toBeDefined());
    await people[0].api.table.reclaim.mutate({ table });
    expect((await bob.get.query({ table })).seats[0]).toEqual({ id: "s2", name: "Ann" });
  });

  it("can be relieved as host after a minute", async () => {
    const { table, bob, awayFor } = await withAnnAway();
    awayFor(59_999);
    expect(await refusalOf(bob.takeHost.mutate({ table }))).toBe("412 not-away");
    awayFor(60_000);
    await bob.takeHost.mutate({ table });
    expect((await bob.get.query({ table })).youHost).toBe(true);
  });
});

it("all who ask for a rematch come to one table, at once or after a restart", async () => {
  const house = await openHouse();
  const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob", "Cat"], 1);
  const [ann, bob, cat] = people.map(({ api }) => api.table);
  await ann.abandon.mutate({ table });

  const [next, same] = await Promise.all([bob, cat].map((who) => who.rematch.mutate({ table })));
  expect(same).toEqual(next);
  expect((await ann.get.query({ table })).rematch).toBe(next.table);
  const waiting = await ann.get.query(next);
  expect(waiting.seats.filter(({ reserved }) => reserved)).toMatchObject([{ name: "Ann" }]);
  await house.restart();

  await ann.rematch.mutate({ table });
  expect((await ann.get.query(next)).status).toBe("playing");
});
