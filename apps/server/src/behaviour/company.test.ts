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

  it("has been away for as long although the table left memory, but not for an outage", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const [ann, bob] = people.map(({ api }) => api.table);
    house.clock.advance(600_000);
    await ann.get.query({ table });
    house.clock.advance(59_000);
    await eventually(async () => {
      const metrics = await (await fetch(`${house.origin}/metrics`)).text();
      expect(/^parlour_tables_in_memory 0$/m.test(metrics)).toBe(true);
    });
    expect(await refusalOf(bob.takeHost.mutate({ table }))).toBe("412 not-away");
    house.clock.advance(1_000);
    await bob.takeHost.mutate({ table });

    await house.restart(() => house.clock.advance(600_000));
    expect(await refusalOf(ann.takeHost.mutate({ table }))).toBe("412 not-away");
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

it("a chat line that is sent again is posted once, after a restart too", async () => {
  const house = await openHouse();
  const { table, host } = await deal(house, { game: "nox" }, ["Ann"], 1);
  const line = { table, id: "one", text: "Good luck" };
  const answer = await host.api.table.say.mutate(line);
  await house.restart();
  expect(await host.api.table.say.mutate(line)).toEqual(answer);
  await host.api.table.say.mutate({ ...line, id: "two" });
  expect(await test.entriesOfType(host.api, table, "said")).toHaveLength(2);
});
