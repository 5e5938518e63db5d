import { describe, expect, it } from "vitest";
import * as test from "../testing/house";
import { deal, entriesOfType, eventually, nextAct, openHouse } from "../testing/house";

const DAY = 24 * 60 * 60_000;

async function clocked() {
  const house = await openHouse();
  const { table, people } = await deal(house, { game: "nox", turnSeconds: 30 }, ["Ann", "Bob"]);
  const began = house.clock.now();
  const standIns = async () =>
    (await entriesOfType(house.visitor, table, "stoodIn")).map(({ at, event }) => ({
      after: Date.parse(at) - began,
      seat: event.seat,
    }));
  return { house, table, people, standIns };
}

describe("a deadline", () => {
  it("passes on time and once, with nobody connected", async () => {
    const { house, table, standIns } = await clocked();
    house.clock.advance(29_999);
    expect(await standIns()).toEqual([]);
    house.clock.advance(1);
    await eventually(async () => {
      const [played] = await entriesOfType(house.visitor, table, "played");
      expect(played.event).toMatchObject({ seat: 0, standIn: true });
    });
    expect(await standIns()).toEqual([{ after: 30_000, seat: "s2" }]);
  });
});

describe("a stand-in", () => {
  it("gives the seat back on request, and the record says which events it made", async () => {
    const { house, table, people } = await clocked();
    const [ann, bob] = people;
    house.clock.advance(30_000);
    await eventually(async () => expect(await nextAct(bob, table)).toBeDefined());
    expect((await bob.api.table.get.query({ table })).seats[0].standIn).toBe("timeout");
    await ann.api.table.reclaim.mutate({ table });
    await test.playOut(people, table);

    const { events } = await (await fetch(`${house.origin}/records/${table}.json`)).json();
    expect(events.filter((event) => event.standIn)).toEqual([events[1]]);
  });
});

describe("a table that nobody touches", () => {
  it("is abandoned after a week, and then has a record with no ending", async () => {
    const house = await openHouse();
    const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const waiting = await test.gather(house, { game: "nox" }, ["Cat"]);
    const view = (table) => house.visitor.table.get.query({ table });
    house.clock.advance(DAY);
    await host.api.table.say.mutate({ table, text: "Anyone?" });
    await house.restart();
    house.clock.advance(6 * DAY);
    await eventually(async () => expect((await view(waiting.table)).status).toBe("abandoned"));
    expect((await view(table)).status).toBe("playing");
    house.clock.advance(DAY);
    await eventually(async () => expect((await view(table)).abandoned).toBe("idle"));

    const record = await (await fetch(`${house.origin}/records/${table}.json`)).json();
    expect(record.events.map(({ type }) => type)).toEqual(["dealt"]);
    expect((await fetch(`${house.origin}/records/${waiting.table}.json`)).status).toBe(412);
  });

  it("leaves the server's memory", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann"], 1);
    const socket = house.socket();
    const seen = test.watch(socket.api, table);
    await test.playOut(people, table);
    await eventually(() => expect(seen.entries.at(-1).event.type).toBe("ended"));
    const metrics = async () => (await fetch(`${house.origin}/metrics`)).text();
    expect(await metrics()).toMatch(/^parlour_tables_in_memory 1\n[^]*^parlour_sockets 1$/m);
    await socket.close();
    await eventually(async () => {
      house.clock.advance(60_000);
      expect(await metrics()).toMatch(/^parlour_tables_in_memory 0\n[^]*^parlour_sockets 0$/m);
    });
  });
});

describe("the bots' pace", () => {
  it("is the host's to set, and a lone player skips to their next turn", async () => {
    const house = await openHouse({ botPause: 1_000 });
    const { table, host } = await deal(house, { game: "nox" }, ["Ann"], 2);
    const plays = async () => (await entriesOfType(host.api, table, "played")).length;
    await host.api.table.configure.mutate({ table, pace: "slow" });
    await host.api.table.act.mutate(await nextAct(host, table));
    house.clock.advance(1_999);
    expect(await plays()).toBe(1);
    house.clock.advance(1);
    await eventually(async () => expect(await plays()).toBe(2));

    await host.api.table.skip.mutate({ table });
    await eventually(async () => expect(await plays()).toBe(3));
    await host.api.table.act.mutate(await nextAct(host, table));
    house.clock.advance(1_999);
    expect(await plays()).toBe(4);
  });
});
