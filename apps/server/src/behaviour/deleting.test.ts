import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openRecord } from "@parlour/games";
import { DAY_MS } from "@parlour/host";
import { copyStore } from "@parlour/store";
import { describe, expect, it } from "vitest";
import { parlour } from "../cli/testing/parlour";
import { httpClient } from "../testing/clients";
import * as test from "../testing/house";
import { allEntries, deal, eventually, openHouse, refusalOf } from "../testing/house";
import { ManualClock } from "../testing/manual-clock";
import { eachStore, operatorOf } from "../testing/stores";

const bytesIn = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();
const recordAt = ({ origin }, table) => fetch(`${origin}/records/${table}.json`);

describe.each(eachStore())("on %s", (_, open) => {
  /** Zebedee has played one game, sits in another, and has heckled at a third. */
  async function zebedeesEvening(options) {
    const { house, other } = await open(options);
    const creation = { game: "nox", listed: true, options: { roundLimit: true } };
    const { table: played, people } = await deal(house, creation, ["Zebedee", "Ann"]);
    const [zeb, ann] = people;
    await zeb.api.table.say.mutate({ table: played, text: "Zebedee was here" });
    await ann.api.table.say.mutate({ table: played, text: "So was I" });
    await zeb.api.notebook.mark.mutate({ table: played, marks: { rope: "Zebedee's" } });
    await zeb.api.session.rename.mutate({ name: "Zebedee II" });
    await zeb.api.table.abandon.mutate({ table: played });
    const { table: playing } = await zeb.api.table.rematch.mutate({ table: played });
    await ann.api.table.rematch.mutate({ table: played });
    const { table: heckled, host } = await deal(house, creation, ["Cat", "Dan"]);
    await host.api.table.abandon.mutate({ table: heckled });
    await zeb.api.table.say.mutate({ table: heckled, text: "Zebedee could do better" });
    return { house, other, zeb, ann, tables: [played, playing, heckled] };
  }

  it("a guest downloads their own words, and nobody else's", async () => {
    const { house, zeb, tables } = await zebedeesEvening();
    const download = (headers) => fetch(`${house.origin}/my-data.json`, { headers });
    expect((await download({})).status).toBe(401);
    const text = await (await download({ cookie: `parlour=${zeb.token}` })).text();
    const data = JSON.parse(text);
    expect(data).toMatchObject({ name: "Zebedee II", lastVisit: { address: "127.0.0.1" } });
    expect(data.tables.map(({ table }) => table)).toEqual(tables.toSorted());
    expect(data.tables.find(({ table }) => table === tables[0])).toMatchObject({
      game: "nox",
      names: ["Zebedee", "Zebedee II"],
      lines: [{ text: "Zebedee was here" }],
      notebook: { rope: "Zebedee's" },
    });
    expect(text).not.toMatch(/Ann|So was I/);
  });

  it("a guest who erases themselves is gone everywhere, and the others' games stay whole", async () => {
    const { house, other, zeb, ann, tables } = await zebedeesEvening();
    const everything = async () => ({
      entries: await Promise.all(tables.map((table) => allEntries(other.visitor, table))),
      views: await Promise.all(tables.map((table) => other.visitor.table.get.query({ table }))),
      lists: await Promise.all(
        ["mine", "myFinished"].map((shelf) => ann.api.table.list.query({ shelf })),
      ),
      record: await (await recordAt(other, tables[0])).text(),
    });
    const before = await everything();
    const { code } = await zeb.api.session.offerTransfer.mutate();
    const { token: phone } = await other.visitor.session.claimTransfer.mutate({ code });
    const sockets = [house.socket(zeb.token), other.socket(phone)];
    for (const { api } of sockets) await api.table.get.query({ table: tables[0] });

    await sockets[0].api.session.forget.mutate();
    const ask = ({ api }) => refusalOf(api.table.get.query({ table: tables[0] }));
    expect(await ask(sockets[0])).toBe("401 bad-token");
    await eventually(
      async () => (house.clock.advance(500), expect(await ask(sockets[1])).toBe("401 bad-token")),
    );

    const after = await everything();
    expect(JSON.stringify(after)).not.toContain("Zebedee");
    const blanked = JSON.parse(
      JSON.stringify(before.entries).replace(/Zebedee[^"]*/g, "[removed]"),
    );
    expect(after.entries.map((entries, index) => entries.slice(0, blanked[index].length))).toEqual(
      blanked,
    );
    expect(openRecord(Buffer.from(after.record)).record.seats).toEqual([
      { name: "[removed]" },
      { name: "Ann" },
    ]);
    if (house.location.data) expect(bytesIn(house.location.data)).not.toContain("Zebedee");
    await house.restart();
    expect(await allEntries(house.visitor, tables[0])).toEqual(after.entries[0]);
    await test.playOut([ann], tables[1]);
  });

  it("a bot's name is erased with the guest who gave it, at others' rematches too", async () => {
    const { house } = await open();
    const { table, people } = await test.gather(house, { game: "nox" }, ["Zebedee", "Ann"]);
    const [zeb, ann] = people;
    await zeb.api.table.addBot.mutate({ table, level: "easy", name: "Zebedee's pet" });
    await zeb.api.table.start.mutate({ table });
    await zeb.api.table.leave.mutate({ table });
    await ann.api.table.abandon.mutate({ table });
    const next = await ann.api.table.rematch.mutate({ table });
    const shown = async () => JSON.stringify(await allEntries(ann.api, next.table));
    expect(await shown()).toContain("Zebedee's pet");
    expect(await shown()).not.toContain("namedBy");
    await zeb.api.session.forget.mutate();
    expect(await shown()).not.toContain("Zebedee");
  });

  it("a player whose name was only reset keeps their seat at a rematch", async () => {
    const { house } = await open();
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Rude"]);
    await people[0].api.table.abandon.mutate({ table });
    await (await operatorOf(house)).resetName.mutate({ table, seq: 3 });
    const next = await people[0].api.table.rematch.mutate({ table });
    const { seats, you } = await people[1].api.table.get.query(next);
    expect(seats[you]).toMatchObject({ name: "Guest", reserved: true });
  });

  it("a mark that lands just after its guest's erasure is erased too", async () => {
    let written;
    const wrap = (store) => {
      const { write, read } = store.notebooks;
      store.notebooks.write = async (table, guest, marks) => {
        await host.api.session.forget.mutate();
        written = () => read(table, guest);
        return write(table, guest, marks);
      };
      return store;
    };
    const { house } = await open({ wrap });
    const { table, host } = await deal(house, { game: "nox" }, ["Zebedee", "Ann"]);
    await host.api.notebook.mark.mutate({ table, marks: { rope: "Zebedee's" } });
    expect(await written()).toEqual({});
  });

  it("a guest is told that they are erased, even if the files cannot be rewritten yet", async () => {
    const wrap = (store) => {
      store.deletion.scrub = () => Promise.reject(new Error("The disk is full"));
      return store;
    };
    const { house } = await open({ wrap });
    expect(await (await house.guest("Zebedee")).api.session.forget.mutate()).toEqual({});
  });

  it("an erasure that is cut short is finished after a restart", async () => {
    let isFailing = false;
    const wrap = (store) => {
      const { append } = store.streams;
      store.streams.append = (batch) =>
        isFailing ? Promise.reject(new Error("cut")) : append(batch);
      return store;
    };
    const { house, zeb, tables } = await zebedeesEvening({ wrap });
    isFailing = true;
    expect(await refusalOf(zeb.api.session.forget.mutate())).toBe("503 store-unavailable");
    await house.restart(() => (isFailing = false));
    await eventually(async () => {
      const entries = await Promise.all(tables.map((table) => allEntries(house.visitor, table)));
      expect(JSON.stringify(entries)).not.toContain("Zebedee");
    });
  });

  it("`prune` makes no database where there is none", async () => {
    const { house, sql } = await open();
    const { databaseUrl } = house.location;
    if (databaseUrl) await sql("drop table parlour_migrations");
    const where = databaseUrl ? ["--database-url", databaseUrl] : ["--data", test.scratchFolder()];
    const { errors } = await parlour("prune", "--older-than", "30", ...where);
    expect(errors).toContain("that the server uses");
  });

  it("`prune` deletes old tables and guests with nothing left, while the server runs", async () => {
    const clock = new ManualClock(Date.now() - 40 * DAY_MS);
    const { house, other } = await open({ clock });
    const ended = async (names) => {
      const dealt = await deal(house, { game: "nox" }, names);
      await dealt.host.api.table.abandon.mutate({ table: dealt.table });
      return dealt;
    };
    const old = await ended(["Gone", "Visits", "Plays"]);
    const [gone, visits, plays] = old.people;
    clock.advance(8 * DAY_MS);
    const { table: waiting } = await plays.api.table.create.mutate({ game: "nox" });
    clock.advance(6 * DAY_MS);
    await visits.api.session.me.query();
    const recent = await ended(["Ann", "Bob"]);
    await other.visitor.table.get.query({ table: old.table });

    const { data, databaseUrl } = house.location;
    const prune = async (...flags) =>
      (
        await parlour(
          "prune",
          "--older-than",
          "30",
          ...(data ? ["--data", data] : ["--database-url", databaseUrl]),
          ...flags,
        )
      ).out;
    expect(await prune("--dry-run")).toBe("Would delete 1 table and 1 guest.\n");
    expect((await recordAt(house, old.table)).status).toBe(200);
    expect(await prune()).toBe("Deleted 1 table and 1 guest.\n");
    expect(await prune()).toBe("Deleted 0 tables and 0 guests.\n");

    await eventually(
      async () => (clock.advance(500), expect((await recordAt(other, old.table)).status).toBe(404)),
    );
    expect(await refusalOf(gone.api.session.me.query())).toBe("401 bad-token");
    expect((await visits.api.table.list.query({ shelf: "myFinished" })).tables).toEqual([]);
    expect((await plays.api.table.get.query({ table: waiting })).youHost).toBe(true);
    expect((await recordAt(house, recent.table)).status).toBe(200);
  });
});

it.each([
  [undefined, 200],
  [2, 404],
])(
  "a server that prunes after %s days answers %i for an old record",
  async (pruneOlderThan, status) => {
    const house = await openHouse({ pruneOlderThan });
    const { table, host } = await deal(house, { game: "nox" }, ["Ann", "Bob"]);
    await host.api.table.abandon.mutate({ table });
    await house.restart(() => house.clock.advance(DAY_MS));
    expect((await recordAt(house, table)).status).toBe(200);
    house.clock.advance(400 * DAY_MS);
    await house.restart();
    await eventually(
      async () => (
        house.clock.advance(500),
        expect((await recordAt(house, table)).status).toBe(status)
      ),
    );
  },
);

it.each(["upgraded", "copied"])(
  "a guest of the first release can be erased, once it is %s",
  async (how) => {
    const { now, tokens, records } = JSON.parse(readFileSync("fixtures/releases/1/expected.json"));
    const [old, copy] = [test.scratchFolder(), test.scratchFolder()];
    copyFileSync("fixtures/releases/1/parlour.db", join(old, "parlour.db"));
    if (how === "copied") await copyStore({ data: old }, { data: copy });
    const data = how === "copied" ? copy : old;
    const house = await openHouse({ location: { data }, clock: new ManualClock(now) });
    const api = httpClient(house.origin, tokens[0]);
    const name = Buffer.from(JSON.stringify((await api.session.me.query()).name)).toString(
      "latin1",
    );
    expect(bytesIn(data)).toContain(name);

    await api.session.forget.mutate();
    expect(bytesIn(data)).not.toContain(name);
    for (const table of Object.values(records)) {
      expect(
        openRecord(Buffer.from(await (await recordAt(house, table)).text())).state.status,
      ).toBe("done");
    }
  },
);
