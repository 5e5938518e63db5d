import { appRouter } from "@parlour/api";
import { describe, expect, it } from "vitest";
import { httpClient } from "../testing/clients";
import * as test from "../testing/house";
import { allEntries, deal, eventually, openHouse, refusalOf } from "../testing/house";
import { eachStore, operatorOf } from "../testing/stores";

/** A subscription's failure, once it comes. */
function expulsion({ api }, table) {
  const outcome = { isOpen: false, reason: undefined };
  api.table.watch.subscribe(
    { table },
    {
      onData: () => (outcome.isOpen = true),
      onError: ({ data }) => (outcome.reason = data.reason),
    },
  );
  return outcome;
}

describe.each(eachStore())("the operator, on %s", (_, open) => {
  async function rudeEvening(options) {
    const { house, other } = await open(options);
    const { table, people } = await deal(house, { game: "nox", listed: true }, ["Ann", "Rude"]);
    const [ann, rude] = people;
    const { version: seq } = await rude.api.table.say.mutate({ table, text: "Rude words" });
    const soon = (check) => eventually(() => (house.clock.advance(500), check()));
    return { house, other, table, ann, rude, seq, soon, operator: await operatorOf(house) };
  }

  it("sees each report once, and a removed line goes from open sockets and later readers", async () => {
    const { other, table, ann, seq, operator } = await rudeEvening();
    const seen = test.watch(other.socket().api, table);
    for (const what of [{ seq }, { seq }, { seat: "s3" }])
      await ann.api.table.report.mutate({ table, ...what });
    await (await other.guest("Cat")).api.table.report.mutate({ table, seq });
    expect(await refusalOf(ann.api.table.report.mutate({ table, seq: seq - 1 }))).toBe(
      "404 no-such-entry",
    );
    expect(await refusalOf(ann.api.table.report.mutate({ table }))).toBe("400 bad-input");
    expect(await operator.reports.query()).toMatchObject([
      { table, seq, name: "Rude", text: "Rude words", count: 2, author: { address: "127.0.0.1" } },
      { table, seq: 3, name: "Rude", text: null, count: 1 },
    ]);

    await eventually(() => expect(seen.entries).toHaveLength(seq));
    await operator.removeLine.mutate({ table, seq });
    await eventually(() =>
      expect(seen.entries.at(-1).event).toEqual({
        type: "erased",
        names: [],
        lines: [seq],
        seats: [],
      }),
    );
    expect((await allEntries(other.visitor, table))[seq - 1].event).toEqual({
      type: "said",
      seat: "s3",
      name: "[removed]",
      text: "[removed]",
    });
    await operator.dismiss.mutate({ table, seq: 3 });
    expect(await operator.reports.query()).toEqual([]);
  });

  it("resets a name at every table, in lists and records too, and leaves the lines", async () => {
    const { other, table, ann, rude, operator } = await rudeEvening();
    await ann.api.table.abandon.mutate({ table });
    const next = await rude.api.table.rematch.mutate({ table });
    const record = async () => (await fetch(`${other.origin}/records/${table}.json`)).json();
    expect((await record()).seats[1]).toEqual({ name: "Rude" });

    await operator.resetName.mutate({ table, seq: 3 });
    expect((await record()).seats[1]).toEqual({ name: "[removed]" });
    const { tables } = await other.visitor.table.list.query({ shelf: "open" });
    expect(tables).toMatchObject([{ ...next, seats: [{ name: "Guest" }, { name: "Ann" }] }]);
    const told = JSON.stringify([
      await allEntries(rude.api, table),
      await allEntries(rude.api, next.table),
    ]);
    expect(told.match(/Rude[^"]*/g)).toEqual(["Rude words"]);
  });

  it("unlists a table for good, and closes it", async () => {
    const { other, table, ann, operator } = await rudeEvening();
    await operator.unlist.mutate({ table });
    expect((await other.visitor.table.list.query({ shelf: "live" })).tables).toEqual([]);
    expect(await refusalOf(ann.api.table.configure.mutate({ table, listed: true }))).toBe(
      "403 kept-off-lists",
    );
    await operator.close.mutate({ table });
    expect((await other.visitor.table.get.query({ table })).abandoned).toBe("operator");
    expect(await operator.table.query({ table })).toMatchObject({
      status: "abandoned",
      remarks: [{ text: "Rude words" }, { name: "Rude" }, { name: "Ann" }],
    });
  });

  it("bans a guest, on their open socket too, until the ban is lifted", async () => {
    const { house, other, table, rude, operator, soon } = await rudeEvening();
    const socket = other.socket(rude.token);
    const watching = expulsion(socket, table);
    await eventually(() => expect(watching.isOpen).toBe(true));
    const { guest } = (await operator.table.query({ table })).remarks[0].author;

    await operator.banGuest.mutate({ guest });
    await soon(() => expect(watching.reason).toBe("banned"));
    expect(await refusalOf(socket.api.table.create.mutate({ game: "nox" }))).toBe("403 banned");
    expect((await house.visitor.table.get.query({ table })).seats[1].standIn).toBe("left");
    await house.restart();
    expect(await refusalOf(rude.api.session.me.query())).toBe("403 banned");
    expect(await operator.bans.query()).toEqual([
      { kind: "guest", subject: guest, name: "Rude", until: null },
    ]);
    await operator.liftBan.mutate({ kind: "guest", subject: guest });
    expect((await rude.api.session.me.query()).name).toBe("Rude");
  });

  it("bans an address for a time, and is not locked out by it", async () => {
    const { house, other, table, operator, soon } = await rudeEvening();
    const watching = expulsion(other.socket(), table);
    await eventually(() => expect(watching.isOpen).toBe(true));
    expect(await refusalOf(operator.banAddress.mutate({ address: "here", hours: 1 }))).toBe(
      "400 bad-input",
    );
    await operator.banAddress.mutate({ address: "127.0.0.1", hours: 0.5 });
    const until = house.clock.now() + 1_800_000;
    expect(await operator.bans.query()).toHaveLength(1);
    expect(await refusalOf(house.guest("Again"))).toBe("403 banned");
    expect((await fetch(`${house.origin}/records/${table}.json`)).status).toBe(403);
    await soon(() => expect(watching.reason).toBe("banned"));
    house.clock.advance(until - house.clock.now());
    expect((await other.guest("Again")).name).toBe("Again");
  });
});

it("nobody else reaches any of the operator's calls, nor does an old key", async () => {
  const house = await openHouse();
  const operator = await operatorOf(house);
  const { token } = await house.guest("Ann");
  const calls = Object.entries(appRouter._def.procedures).filter(([path]) =>
    path.startsWith("operator."),
  );
  expect(calls).toHaveLength(11);
  for (const [path, { _def }] of calls) {
    for (const bearer of [undefined, token, ""]) {
      const call = httpClient(house.origin, bearer).operator[path.split(".")[1]];
      expect(await refusalOf(_def.type === "query" ? call.query({}) : call.mutate({}))).toBe(
        "403 not-operator",
      );
    }
  }
  expect(await operator.reports.query()).toEqual([]);
  house.clock.advance(3_600_000);
  expect(await refusalOf(operator.reports.query())).toBe("403 not-operator");
});

it("with the public lists off, a listed table shows only to those who are at it", async () => {
  const house = await openHouse({ publicLists: false, contact: "keeper@parlour.example" });
  const { host } = await deal(house, { game: "nox", listed: true }, ["Ann", "Bob"]);
  expect((await host.api.table.list.query({ shelf: "live" })).tables).toEqual([]);
  expect((await host.api.table.list.query({ shelf: "mine" })).tables).toHaveLength(1);
  expect(await house.visitor.site.policy.query()).toEqual({
    publicLists: false,
    contact: "keeper@parlour.example",
    privacyNotice: false,
    pruneDays: null,
  });
});
