import { hasPostgres, ThrowawayPostgres } from "@parlour/store/testing";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { httpClient } from "../testing/clients";
import * as test from "../testing/house";
import { allEntries, deal, eventually, nextAct, openHouse, watch } from "../testing/house";

describe.runIf(hasPostgres())("two nodes on one PostgreSQL", () => {
  let postgres;
  beforeAll(async () => (postgres = await ThrowawayPostgres.create()) && undefined);
  afterAll(() => postgres.remove());

  async function twoNodes(options = {}) {
    const location = { databaseUrl: await postgres.freshDatabase() };
    const first = await openHouse({ ...options, location });
    const second = await openHouse({ ...options, location, clock: first.clock });
    const viaSecond = ({ token }) => ({ api: httpClient(second.origin, token) });
    return { first, second, viaSecond, clock: first.clock };
  }

  it("give a guest's cookie the same name", async () => {
    const { first, second } = await twoNodes();
    const headers = { cookie: `parlour=${(await first.guest("Ann")).token}` };
    const cookiesOf = async ({ origin }) =>
      (await fetch(`${origin}/trpc/session.me`, { headers })).headers.getSetCookie();
    expect(await cookiesOf(first)).toHaveLength(2);
    expect(await cookiesOf(second)).toEqual(await cookiesOf(first));
  });

  it("serve one game between them, with its bots, watchers and lists", async () => {
    const { first, second, viaSecond } = await twoNodes();
    const creation = { game: "nox", listed: true, options: { roundLimit: true } };
    const { table, people } = await deal(first, creation, ["Ann", "Bob"], 1);
    const watchers = [first, second].map((node) => watch(node.socket().api, table));
    const { tables } = await second.visitor.table.list.query({ shelf: "live" });
    expect(tables).toMatchObject([{ table }]);

    await test.playOut([people[0], viaSecond(people[1])], table);
    const whole = await allEntries(second.visitor, table);
    for (const { entries } of watchers) await eventually(() => expect(entries).toEqual(whole));
  });

  it("land a command that is sent to both once, with one answer", async () => {
    const { first, viaSecond } = await twoNodes();
    const { table, people } = await deal(first, { game: "nox" }, ["Ann", "Bob"]);
    for (let move = 0; move < 6; move++) {
      const mover = people[move % 2];
      const act = await nextAct(mover, table);
      const answers = await Promise.all(
        [mover, viaSecond(mover)].map(({ api }) => api.table.act.mutate(act)),
      );
      expect(answers).toEqual([{ version: act.version + 2 }, { version: act.version + 2 }]);
    }
  });

  it("let a deadline pass once, though both see it", async () => {
    const { first, second, clock } = await twoNodes();
    const { table, people } = await deal(first, { game: "nox", turnSeconds: 5 }, ["Ann", "Bob"]);
    clock.advance(9_000);
    await eventually(async () => expect(await nextAct(people[1], table)).toBeDefined());
    await Promise.all([first.restart(), second.restart()]);
    expect(await test.entriesOfType(second.visitor, table, "stoodIn")).toHaveLength(1);
    expect(await test.entriesOfType(second.visitor, table, "played")).toHaveLength(1);
  });

  it("take up the bots of a node that has gone", async () => {
    const { first, second, clock } = await twoNodes({ botPause: 1_000 });
    const { table } = await deal(first, { game: "cluedo" }, [], 3);
    await first.stop();
    await eventually(async () => {
      clock.advance(3_000);
      expect((await second.visitor.table.get.query({ table })).status).toBe("finished");
    });
  });

  it("never take a player who polls through one for away at the other", async () => {
    const { first, second, viaSecond, clock } = await twoNodes();
    const { table, people } = await deal(first, { game: "nox" }, ["Ann", "Bob"]);
    let presence;
    const bob = second.socket(people[1].token).api.table;
    bob.presence.subscribe({ table }, { onData: (view) => (presence = view) });
    await eventually(() => expect(presence).toBeDefined());
    clock.advance(120_000);
    await people[0].api.table.get.query({ table });
    const since = new Date(clock.now()).toISOString();
    clock.advance(500);
    await eventually(() => expect(presence.away[0]).toEqual({ seat: "s2", since }));

    // What a node has heard outlives it.
    await first.stop();
    const handOver = () => viaSecond(people[1]).api.table.handOver.mutate({ table, seat: "s2" });
    clock.advance(59_499);
    expect(await test.refusalOf(handOver())).toBe("412 not-away");
    clock.advance(1);
    await handOver();
  });

  it("leave a seat with the name that won, when the loser's rename reaches it last", async () => {
    let release;
    const wrap = (store) => {
      const { rename } = store.guests;
      store.guests.rename = async (guest, name) => {
        await rename(guest, name);
        if (name === "Loser") await new Promise((resolve) => (release = resolve));
      };
      return store;
    };
    const { first, viaSecond } = await twoNodes({ wrap });
    const { table, host } = await deal(first, { game: "nox" }, ["Ann", "Bob"]);
    const losing = host.api.session.rename.mutate({ name: "Loser" });
    await eventually(() => expect(release).toBeDefined());
    await viaSecond(host).api.session.rename.mutate({ name: "Winner" });
    release();
    await losing;
    expect((await host.api.table.get.query({ table })).seats[0].name).toBe("Winner");
  });

  it("know who is connected to the other", async () => {
    const { first, second, clock } = await twoNodes();
    const { table, people } = await deal(first, { game: "nox" }, ["Ann", "Bob"]);
    const ann = first.socket(people[0].token);
    watch(ann.api, table);
    watch(first.socket().api, table);
    let presence;
    second
      .socket()
      .api.table.presence.subscribe({ table }, { onData: (view) => (presence = view) });
    const settlesOn = (away, watching) =>
      eventually(() => {
        clock.advance(500);
        expect(presence).toMatchObject({ away: away.map((seat) => ({ seat })), watching });
      });
    await settlesOn(["s3"], 1);
    await ann.close();
    await settlesOn(["s2", "s3"], 1);
    await first.stop();
    await settlesOn(["s2", "s3"], 0);
  });
});
