import { openRecord } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { httpClient } from "../testing/clients";
import * as test from "../testing/house";
import { allEntries, deal, eventually, gather, openHouse, refusalOf } from "../testing/house";

describe("a guest", () => {
  it("gets a token, and the same in an HttpOnly cookie that works over plain HTTP", async () => {
    const { origin } = await openHouse();
    const response = await fetch(`${origin}/trpc/session.start`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ name: "Ann" }),
    });
    const { token } = (await response.json()).result.data;
    const cookie = response.headers.get("set-cookie");
    expect(token).toMatch(/^[\w-]{43}$/);
    expect(cookie).toMatch(new RegExp(`^parlour=${token};.*HttpOnly; SameSite=Lax$`));

    const me = await fetch(`${origin}/trpc/session.me`, {
      headers: { cookie: `parlour=${token}` },
    });
    expect((await me.json()).result.data.name).toBe("Ann");
  });

  it("is refused without a token or with a wrong one", async () => {
    const house = await openHouse();
    const { table } = await gather(house, { game: "nox" }, ["Ann"]);
    const impostor = httpClient(house.origin, "wrong");
    expect(await refusalOf(house.visitor.table.sit.mutate({ table }))).toBe("401 no-session");
    expect(await refusalOf(impostor.table.sit.mutate({ table }))).toBe("401 bad-token");
    expect(await refusalOf(impostor.table.get.query({ table }))).toBe("401 bad-token");
    const overSocket = house.socket("wrong").api.table.sit.mutate({ table });
    expect(await refusalOf(overSocket)).toBe("401 bad-token");
  });

  it("carries their seats to another device by a link that works once, and not for long", async () => {
    const house = await openHouse();
    const { table, host } = await gather(house, { game: "nox" }, ["Ann"]);
    const { code } = await host.api.session.offerTransfer.mutate();
    const { token } = await house.visitor.session.claimTransfer.mutate({ code });
    expect((await httpClient(house.origin, token).table.get.query({ table })).you).toBe(0);
    expect((await host.api.table.get.query({ table })).you).toBe(0);
    const claim = (code) => refusalOf(house.visitor.session.claimTransfer.mutate({ code }));
    expect(await claim(code)).toBe("401 bad-transfer");

    const late = await host.api.session.offerTransfer.mutate();
    house.clock.advance(16 * 60_000);
    expect(await claim(late.code)).toBe("401 bad-transfer");
  });

  it("is renamed at their unfinished tables, and told apart from a namesake", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "ann", "Bob"]);
    const names = async () =>
      (await house.visitor.table.get.query({ table })).seats.map((s) => s.name);
    expect(await names()).toEqual(["Ann", "ann 2", "Bob"]);
    await people[2].api.session.rename.mutate({ name: "ANN" });
    expect(await names()).toEqual(["Ann", "ann 2", "ANN 3"]);
    expect(await refusalOf(people[2].api.session.rename.mutate({ name: " " }))).toBe(
      "400 bad-name",
    );
  });
});

describe("a new table", () => {
  it("has an id that nobody could guess, and its creator for a host", async () => {
    const house = await openHouse();
    const { table, host } = await gather(house, { game: "nox" }, []);
    expect(table).toMatch(/^[0-9a-z]{20}$/);
    expect(await host.api.table.get.query({ table })).toMatchObject({
      help: "facts",
      youHost: true,
    });
  });

  it.each([
    [{ game: "chess" }, "400 bad-input"],
    [{ game: "nox", options: { clueCards: true } }, "400 unknown-option"],
    [{ game: "nox", options: { roundLimit: "yes" } }, "400 bad-option"],
    [{ game: "nox", turnSeconds: 4 }, "400 bad-input"],
    [{ game: "nox", turnSeconds: 604_801 }, "400 bad-input"],
    [{ game: "nox", help: "answers" }, "400 bad-input"],
  ])("is refused for %j", async (creation, expected) => {
    const { api } = await (await openHouse()).guest("Ann");
    expect(await refusalOf(api.table.create.mutate(creation))).toBe(expected);
  });

  it("answers each kind of refusal with its status, and changes nothing", async () => {
    const house = await openHouse();
    const { table, people } = await gather(house, { game: "cluedo" }, ["Ann", "Bob"]);
    const [{ table: ann }, { table: bob }] = people.map(({ api }) => api);
    const before = await allEntries(house.visitor, table);
    const empty = await ann.create.mutate({ game: "cluedo" });
    const refusals = [
      [ann.start.mutate(empty), "412 too-few-seats"],
      [bob.start.mutate({ table }), "403 not-host"],
      [ann.remove.mutate({ table, seat: "s9" }), "404 no-such-seat"],
      [bob.sit.mutate({ table, suspect: "scarlett" }), "412 suspect-taken"],
      [bob.sit.mutate({ table, suspect: "black" }), "400 unknown-suspect"],
      [bob.sit.mutate({ table: "missing" }), "404 no-such-table"],
      [bob.get.query({ table: "../\u0000" }), "404 no-such-table"],
      [
        ann.act.mutate({ table, id: "a", version: 3, command: { type: "roll" } }),
        "412 not-started",
      ],
    ].map(async ([call, expected]) => expect(await refusalOf(call)).toBe(expected));
    await Promise.all(refusals);
    expect(await allEntries(house.visitor, table)).toEqual(before);
  });

  it("gives the last seat to one of two who take it at once, and tells the other", async () => {
    const house = await openHouse();
    const { table } = await gather(house, { game: "nox" }, ["Ann"], 4);
    const rivals = [await house.guest("Bob"), await house.guest("Cat")];
    const answers = await Promise.allSettled(
      rivals.map(({ api }) => api.table.sit.mutate({ table })),
    );
    expect(answers.map((answer) => answer.reason?.data.reason).sort()).toEqual([
      "table-full",
      undefined,
    ]);
    expect((await house.visitor.table.get.query({ table })).seats).toHaveLength(6);
  });

  it("takes and gives a role as a `suspect`", async () => {
    const house = await openHouse();
    const { table, host } = await gather(house, { game: "cluedo" }, ["Ann"]);
    await host.api.table.sit.mutate({ table, suspect: "plum" });
    const program = await house.guest("Prog", true);
    await program.api.table.sit.mutate({ table, suspect: "white" });
    await host.api.table.addBot.mutate({ table, level: "medium", name: "Ада" });
    house.clock.advance(1);
    await host.api.table.start.mutate({ table });

    const { seats, you } = await host.api.table.get.query({ table });
    expect(seats).toEqual([
      { id: "s5", name: "Ада", bot: "medium", suspect: "scarlett" },
      { id: "s4", name: "Prog", bot: "external", suspect: "white" },
      { id: "s2", name: "Ann", suspect: "plum" },
    ]);
    expect(you).toBe(2);
  });
});

describe.each(["cluedo", "nox"])("a game of %s", (game) => {
  it("is played to a record that judges as legal, which is kept back until the end", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game }, ["Ann", "Bob"], 1);
    const record = () => fetch(`${house.origin}/records/${table}.json`);
    expect((await record()).status).toBe(412);

    await test.playOut(people, table);
    const opened = openRecord(new Uint8Array(await (await record()).arrayBuffer()));
    expect(opened.state.status).toBe("done");
    expect(opened.record.seats).toEqual([
      { name: "Ann" },
      { name: "Bob" },
      { name: "Ada", bot: "easy" },
    ]);
    const entries = await allEntries(house.visitor, table);
    expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, index) => index + 1));
    expect(entries.filter(({ kind }) => kind === "game")).toHaveLength(opened.record.events.length);
    expect(entries[0].at).toBe("2030-01-01T00:00:00.000Z");
  });

  it("is played by bots alone, at every level", async () => {
    const house = await openHouse();
    const { table, host } = await gather(house, { game }, []);
    for (const level of ["beginner", "easy", "medium", "hard"]) {
      await host.api.table.addBot.mutate({ table, level });
    }
    await host.api.table.start.mutate({ table });
    await eventually(async () =>
      expect((await host.api.table.get.query({ table })).status).toBe("finished"),
    );
  });
});

describe("the lists", () => {
  it("show an unlisted table to its own players alone", async () => {
    const house = await openHouse();
    const hidden = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    const shown = await deal(house, { game: "cluedo", listed: true }, ["Cat"], 2);
    const ids = async (api, shelf) =>
      (await api.table.list.query({ shelf })).tables.map(({ table }) => table);
    expect(await ids(house.visitor, "live")).toEqual([shown.table]);
    expect(await ids(house.visitor, "mine")).toEqual([]);
    expect(await ids(hidden.people[1].api, "mine")).toEqual([hidden.table]);

    const { tables } = await shown.host.api.table.list.query({ shelf: "mine" });
    expect(tables[0].live).toMatchObject({ turn: 0, yourMove: true, watching: 0 });
    expect(Object.keys(tables[0].live.position)).toEqual(["pawns", "weapons"]);

    await test.playOut(hidden.people, hidden.table);
    expect(await ids(house.visitor, "finished")).toEqual([]);
    expect(await ids(hidden.host.api, "myFinished")).toEqual([hidden.table]);
  });

  it("come in pages, newest first, filtered by game", async () => {
    const house = await openHouse();
    const made = [];
    for (const game of ["nox", "cluedo", "nox", "nox"]) {
      made.push((await gather(house, { game, listed: true }, [])).table);
      house.clock.advance(1);
    }
    const page = (cursor) =>
      house.visitor.table.list.query({ shelf: "open", game: "nox", limit: 2, cursor });
    const first = await page(undefined);
    const second = await page(first.next);
    expect(first.tables.map(({ table }) => table)).toEqual([made[3], made[2]]);
    expect(second).toMatchObject({ tables: [{ table: made[0] }], next: null });
    expect(await refusalOf(page("x"))).toBe("400 bad-input");
  });
});

describe("a notebook", () => {
  it("keeps every mark of a quick hand through a restart, for its owner only, unnoticed", async () => {
    const house = await openHouse();
    const { table, people } = await deal(house, { game: "cluedo" }, ["Ann", "Bob", "Cat"]);
    const [ann, bob] = people.map(({ api }) => api);
    const before = await bob.table.get.query({ table });
    const cells = ["rope:1", "plum:2", "hall:1"];
    await Promise.all(
      cells.map((cell) => ann.notebook.mark.mutate({ table, marks: { [cell]: "x" } })),
    );
    await ann.notebook.mark.mutate({ table, marks: { "plum:2": "" } });
    await house.restart();

    expect(await ann.notebook.get.query({ table })).toEqual({
      marks: { "rope:1": "x", "hall:1": "x" },
    });
    expect(await bob.notebook.get.query({ table })).toEqual({ marks: {} });
    expect(await bob.table.get.query({ table })).toEqual(before);
    const stranger = await house.guest("Dan");
    expect(await refusalOf(stranger.api.notebook.get.query({ table }))).toBe("403 not-seated");
    const marks = Object.fromEntries(Array.from({ length: 255 }, (_, n) => [`c${n}`, "x"]));
    expect(await refusalOf(ann.notebook.mark.mutate({ table, marks }))).toBe("413 notebook-full");
  });
});
