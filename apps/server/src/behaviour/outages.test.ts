import { join } from "node:path";
import { seededRandom } from "@parlour/engine";
import { copyStore } from "@parlour/store";
import { sharedPostgres } from "@parlour/store/testing/shared-postgres";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import * as test from "../testing/house";
import { deal, entriesOfType, eventually, nextAct, openHouse, refusalOf } from "../testing/house";
import { ManualClock } from "../testing/manual-clock";

const HOUR = 60 * 60_000;
const DAY = 24 * HOUR;

const postgres = sharedPostgres();

const sqlite = {
  place: async () => ({ data: test.scratchFolder() }),
  async sql({ data }, text) {
    const database = new Sqlite(join(data, "parlour.db"));
    database.exec(text).close();
  },
  async takeAway(location) {
    const refuse = (name, table) =>
      `create trigger ${name} before insert on ${table} begin select raise(fail, 'full'); end;`;
    await sqlite.sql(location, refuse("a", "entries") + refuse("b", "heartbeat"));
    return () => sqlite.sql(location, "drop trigger a; drop trigger b");
  },
};

const postgresql = {
  place: async () => ({ databaseUrl: await postgres().freshDatabase() }),
  sql: ({ databaseUrl }, text) => postgres().query(databaseUrl, text),
  async takeAway() {
    await postgres().stop("crash");
    return () => postgres().start();
  },
};

/** Nox for Ann and Bob, with Ann to play. */
async function clocked(location, terms = {}, options = {}) {
  const house = await openHouse({ location, ...options });
  const creation = { game: "nox", turnSeconds: 30, ...terms };
  const { table, people } = await deal(house, creation, ["Ann", "Bob"]);
  const view = () => house.visitor.table.get.query({ table });
  const secondsLeft = async (node = house) => {
    const { waitingSince, now, turnSeconds } = await node.visitor.table.get.query({ table });
    return turnSeconds - (Date.parse(now) - Date.parse(waitingSince)) / 1000;
  };
  const standIns = () => entriesOfType(house.visitor, table, "stoodIn");
  return { house, clock: house.clock, table, people, view, secondsLeft, standIns };
}

/** Waits without touching any table, so that only the sweeper can have found one. */
function untilCommitted({ origin }) {
  return eventually(async () => {
    const metrics = await (await fetch(`${origin}/metrics`)).text();
    expect(/commits_total [1-9]/.test(metrics)).toBe(true);
  });
}

const stores = [["SQLite", sqlite], ...(postgres ? [["PostgreSQL", postgresql]] : [])];

describe.each(stores)("on %s", (_, store) => {
  it("the move made while the server was down is the one that is played", async () => {
    const { house, clock, table, people, secondsLeft, standIns } = await clocked(
      await store.place(),
    );
    clock.advance(4_000);
    const move = await nextAct(people[0], table, () => 0);
    await house.restart(() => clock.advance(31_000));
    expect(await secondsLeft()).toBe(30);
    clock.advance(29_000);
    await people[0].api.table.act.mutate(move);
    const [played] = await entriesOfType(house.visitor, table, "played");
    expect(played.event).toEqual({ ...move.command, type: "played", seat: 0 });
    expect(await standIns()).toEqual([]);
  });

  it("an outage moves a deadline on by its length, and it then passes with nobody connected", async () => {
    const terms = { turnSeconds: 600 };
    const { house, clock, secondsLeft, standIns } = await clocked(await store.place(), terms);
    const began = clock.now();
    clock.advance(100_000);
    await house.restart(() => clock.advance(HOUR));
    expect(await secondsLeft()).toBe(500);
    clock.advance(490_000);
    await house.restart(() => clock.advance(5_000));
    clock.advance(60_000);
    await untilCommitted(house);
    expect((await standIns()).map(({ at }) => Date.parse(at) - began)).toEqual([HOUR + 655_000]);
  });

  it("an outage moves a nudge on, and pages are told", async () => {
    const { house, clock, table, people } = await clocked(await store.place(), {
      turnSeconds: null,
    });
    clock.advance(60_000);
    await people[1].api.table.nudge.mutate({ table });
    const after = (time) => new Date(clock.now() + time).toISOString();
    const movedNudge = { from: after(60_000), to: after(HOUR + 60_000) };
    await house.restart(() => clock.advance(HOUR));
    let presence;
    house.socket().api.table.presence.subscribe({ table }, { onData: (news) => (presence = news) });
    await eventually(() => expect(presence).toMatchObject({ movedNudge }));
  });

  it("an outage of the database moves the clock too, and open pages are told", async () => {
    const location = await store.place();
    const { house, clock, table, people, view, secondsLeft, standIns } = await clocked(location);
    const from = (await view()).waitingSince;
    let presence;
    house.socket().api.table.presence.subscribe({ table }, { onData: (news) => (presence = news) });
    await eventually(() => expect(presence).toBeDefined());
    const move = await nextAct(people[0], table);
    const giveBack = await store.takeAway(location);
    expect(await refusalOf(people[0].api.table.act.mutate(move))).toBe("503 store-unavailable");
    clock.advance(45_000);
    await giveBack();
    await eventually(() => {
      if (!presence.movedClock) clock.advance(10);
      expect(presence.movedClock?.from).toBe(from);
    });
    expect(await secondsLeft()).toBeGreaterThan(20);
    await people[0].api.table.act.mutate(move);
    expect(await standIns()).toEqual([]);
  });

  it("a machine that slept charges that time to nobody", async () => {
    const clock = Object.assign(new ManualClock(), { longestStep: 3_000 });
    const { secondsLeft, standIns } = await clocked(await store.place(), {}, { clock });
    clock.advance(HOUR);
    await eventually(async () => expect(await secondsLeft()).toBe(30));
    expect(await standIns()).toEqual([]);
  });

  it.each([
    ["an eight-day-old backup", ""],
    ["one from the first release, which kept no heartbeat", "delete from heartbeat"],
  ])("the games in %s go on, and are idle only after a week of the server's", async (_, aging) => {
    const { house, clock, table } = await clocked(await store.place(), { turnSeconds: null });
    await house.stop();
    const location = await store.place();
    await copyStore(house.location, location);
    if (aging) await store.sql(location, aging);
    clock.advance(8 * DAY);

    const restored = await openHouse({ location, clock });
    const began = clock.now();
    const status = async () => (await restored.visitor.table.get.query({ table })).status;
    clock.advance(7 * DAY - 1_000);
    // Closing waits for the sweep, and for whatever that found to do.
    await restored.restart();
    expect(await status()).toBe("playing");
    clock.advance(2_000);
    await eventually(async () => expect(await status()).toBe("abandoned"));
    const [{ at }] = await entriesOfType(restored.visitor, table, "abandoned");
    expect(Date.parse(at) - began).toBe(7 * DAY + 1_000);
  });

  it.each(["while it runs", "while it is down"])(
    "a clock set back an hour %s stops no bot and no deadline",
    async (when) => {
      const location = await store.place();
      const { house, clock, table, secondsLeft, standIns } = await clocked(
        location,
        {},
        { botPause: 1_000 },
      );
      if (when === "while it runs") clock.set(-HOUR);
      else await house.restart(() => clock.set(-HOUR));
      expect(await secondsLeft()).toBe(30);
      clock.advance(32_000);
      await eventually(async () => expect(await standIns()).toHaveLength(1));
      clock.advance(1_100);
      await eventually(async () =>
        expect(await entriesOfType(house.visitor, table, "played")).toHaveLength(1),
      );
      const times = (await test.allEntries(house.visitor, table)).map(({ at }) => at);
      expect(times).toEqual(times.toSorted());
    },
  );

  it("a table that both its people have lost waits for them, through a restart too", async () => {
    const terms = { turnSeconds: 15, waitWhenEmpty: true };
    const { house, clock, table, people, view, standIns } = await clocked(
      await store.place(),
      terms,
    );
    const plays = async () => (await entriesOfType(house.visitor, table, "played")).length;
    clock.advance(15_000);
    await eventually(async () => expect(await plays()).toBe(1));
    clock.advance(15_000);
    await eventually(async () => expect(await standIns()).toHaveLength(2));
    clock.advance(HOUR);
    await house.restart();
    expect([await plays(), (await view()).status]).toEqual([1, "playing"]);
    const { tables } = await people[0].api.table.list.query({ shelf: "mine" });
    expect(tables[0].live).toMatchObject({ halt: "empty", yourStandIn: true, deadline: null });
    await people[0].api.table.reclaim.mutate({ table });
    await eventually(async () => expect(await plays()).toBe(2));
  });

  it("a game of Cluedo lasts 30 days, with a restart every night and a player who forgets", async () => {
    const house = await openHouse({ location: await store.place() });
    const { clock, visitor } = house;
    const terms = { game: "cluedo", turnSeconds: DAY / 1000, waitWhenEmpty: true };
    const { table, people } = await test.gather(house, terms, ["Ann", "Bob", "Cat"]);
    for (const { api } of people) await api.table.autoAnswer.mutate({ table, on: true });
    await people[0].api.table.start.mutate({ table });
    const random = seededRandom(5);
    const began = clock.now();

    /** The seat on turn, once the server has done all that it does by itself. */
    const nextUp = () =>
      eventually(async () => {
        const [{ live }] = (await people[0].api.table.list.query({ shelf: "mine" })).tables;
        expect(Date.parse(live.deadline)).toBeGreaterThan(clock.now());
        return live.turn;
      });
    async function takeTurn(seat, isLast) {
      while ((await nextUp()) === seat) {
        const { api } = people[seat];
        const { legal, version } = await api.table.get.query({ table });
        expect(legal.map(({ type }) => type)).not.toContain("refute");
        const wanted = (is) => legal.filter(is);
        const [choices] = [
          wanted(({ type }) => type === (isLast ? "accuse" : "suggest")),
          wanted(({ to }) => typeof to === "string"),
          wanted(({ type }) => type !== "accuse"),
        ].filter(({ length }) => length > 0);
        const command = choices[random(choices.length)];
        await api.table.act.mutate({ table, id: `move-${version}`, version, command });
        if (command.type === "accuse") return;
      }
    }

    for (let day = 0; day < 30; day++) {
      const seat = await nextUp();
      const isForgotten = seat === 1 && day < 5;
      if (!isForgotten) await takeTurn(seat, false);
      clock.advance(16 * HOUR);
      await nextUp();
      await house.restart(() => clock.advance(8 * HOUR));
    }
    expect(clock.now() - began).toBe(30 * DAY);
    while ((await visitor.table.get.query({ table })).status === "playing") {
      await takeTurn(await nextUp(), true);
    }

    const view = await visitor.table.get.query({ table });
    expect([view.status, view.seats.some(({ standIn }) => standIn)]).toEqual(["finished", false]);
    const late = { type: "stoodIn", seat: "s3", cause: "late" };
    expect((await entriesOfType(visitor, table, "stoodIn")).map(({ event }) => event)).toEqual([
      late,
      late,
    ]);
    expect((await entriesOfType(visitor, table, "refuted")).length).toBeGreaterThan(5);
  });
});

describe.runIf(postgres)("in a fleet", () => {
  it("one node's restart changes no clock, and the whole fleet's does", async () => {
    const location = await postgresql.place();
    const { house, clock, secondsLeft } = await clocked(location, { turnSeconds: 120 });
    const other = await openHouse({ location, clock });
    await house.restart(async () => {
      clock.advance(100_000);
      await eventually(async () =>
        expect(await postgresql.sql(location, "select at from heartbeat")).toEqual([
          { at: clock.now() },
        ]),
      );
    });
    expect([await secondsLeft(), await secondsLeft(other)]).toEqual([20, 20]);

    await house.restart(() => other.restart(() => clock.advance(10_000)));
    expect([await secondsLeft(), await secondsLeft(other)]).toEqual([60, 60]);
  });

  it("a node whose clock is behind takes the others' time", async () => {
    const location = await postgresql.place();
    const { clock, secondsLeft } = await clocked(location);
    const late = await openHouse({ location, clock: new ManualClock(clock.now() - 20_000) });
    expect(await secondsLeft(late)).toBe(30);
  });
});
