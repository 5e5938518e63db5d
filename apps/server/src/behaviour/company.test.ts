import { describe, expect, it } from "vitest";
import * as test from "../testing/house";
import { deal, eventually, gather, openHouse, playOut, refusalOf, watch } from "../testing/house";

describe("leaving", () => {
  it("passes the host's role on, and the last one out closes the waiting room", async () => {
    const house = await openHouse();
    const { table, people } = await gather(house, { game: "nox" }, ["Ann", "Bob", "Cat"], 1);
    const [ann, bob] = people.map(({ api }) => api.table);
    await ann.leave.mutate({ table });
    expect(await bob.get.query({ table })).toMatchObject({ youHost: true, hostSeat: "s3", you: 0 });
    await bob.remove.mutate({ table, seat: "s4" });
    await bob.remove.mutate({ table, seat: "s5" });
    expect((await bob.get.query({ table })).seats).toEqual([{ id: "s3", name: "Bob" }]);
    await bob.leave.mutate({ table });
    expect(await bob.get.query({ table })).toMatchObject({
      status: "abandoned",
      abandoned: "deserted",
    });
  });

  it("in mid-game leaves a bot in the seat for good, and the game goes on", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const [ann, bob] = people;
    const before = await test.allEntries(ann.api, table);
    await ann.api.table.leave.mutate({ table });
    expect(await refusalOf(ann.api.table.reclaim.mutate({ table }))).toBe("403 not-seated");
    expect((await ann.api.table.list.query({ shelf: "mine" })).tables).toEqual([]);
    await playOut([bob], table);
    expect((await test.allEntries(ann.api, table)).slice(0, before.length)).toEqual(before);
  });

  it("is the host's to do for everyone, and that is final", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const act = await test.nextAct(people[0], table);
    const [ann, bob] = people.map(({ api }) => api.table);
    expect(await refusalOf(bob.abandon.mutate({ table }))).toBe("403 not-host");
    expect(await refusalOf(bob.pause.mutate({ table }))).toBe("403 not-host");
    await ann.abandon.mutate({ table });
    expect(await ann.get.query({ table })).toMatchObject({ status: "abandoned", legal: [] });
    expect(await refusalOf(ann.act.mutate(act))).toBe("412 game-over");
    expect(await refusalOf(ann.resume.mutate({ table }))).toBe("412 game-over");
  });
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

describe("chat", () => {
  it("is read by spectators, who write once the game is over", async () => {
    const house = await openHouse();
    const { table, people, host } = await deal(house, { game: "nox" }, ["Ann"], 1);
    const onlooker = await house.guest("Ann");
    const say = (who, text) => who.api.table.say.mutate({ table, text });
    await say(host, "<b>Привет</b>\u202e\u0007\nall");
    expect(await refusalOf(say(host, " \u200b "))).toBe("400 bad-chat");
    expect(await refusalOf(say(host, "я".repeat(501)))).toBe("400 bad-chat");
    expect(await refusalOf(say(onlooker, "Play the 7"))).toBe("403 not-seated");
    await playOut(people, table);
    await say(onlooker, "Well played");

    const said = await test.entriesOfType(house.visitor, table, "said");
    expect(said.map(({ event }) => event)).toEqual([
      { type: "said", seat: "s2", name: "Ann", text: "<b>Привет</b> all" },
      { type: "said", seat: null, name: "Ann 2", text: "Well played" },
    ]);
  });
});

describe("a rematch", () => {
  it("gives each the next player's suspect, and deals when all have accepted", async () => {
    const house = await openHouse();
    const creation = {
      game: "cluedo",
      options: { clueCards: false },
      help: "odds",
      turnSeconds: 60,
    };
    const { table, people } = await deal(house, creation, ["Ann", "Bob", "Cat"], 1);
    const [ann, bob, cat] = people.map(({ api }) => api.table);
    expect(await refusalOf(ann.rematch.mutate({ table }))).toBe("412 not-over");
    await playOut(people, table);
    const onlooker = await house.guest("Dan");
    expect(await refusalOf(onlooker.api.table.rematch.mutate({ table }))).toBe("403 not-seated");

    const [next, same] = await Promise.all([bob, cat].map((who) => who.rematch.mutate({ table })));
    expect(same).toEqual(next);
    expect((await ann.get.query({ table })).rematch).toBe(next.table);
    const waiting = await ann.get.query(next);
    expect(waiting.seats.filter(({ reserved }) => reserved)).toMatchObject([{ name: "Ann" }]);
    await house.restart();

    await ann.rematch.mutate({ table });
    const view = await ann.get.query(next);
    expect(view).toMatchObject({ ...creation, status: "playing" });
    expect(view.seats.map(({ name, suspect }) => `${name} ${suspect}`)).toEqual([
      "Ada scarlett",
      "Ann mustard",
      "Bob white",
      "Cat green",
    ]);
  });

  it("starts at once against bots, with a bot for anyone who left", async () => {
    const house = await openHouse();
    const { table, people, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"], 1);
    await people[1].api.table.leave.mutate({ table });
    await playOut([host], table);
    const view = await host.api.table.get.query(await host.api.table.rematch.mutate({ table }));
    expect(view).toMatchObject({ status: "playing", you: 1 });
    expect(view.seats.map(({ bot }) => bot)).toEqual(["easy", undefined, "medium"]);
  });
});
