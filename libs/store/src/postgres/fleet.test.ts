import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openStore, StoreUnavailable } from "..";
import { freePort, Relay } from "../testing";
import { AWKWARD, entry, move, opening } from "../testing/samples";
import { sharedPostgres } from "../testing/shared-postgres";
import { openPostgres } from "./open";

const postgres = sharedPostgres();
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** A node, and all that it has heard. It is slow to give up unless told otherwise. */
async function join(url, timings = {}) {
  const usual = { timeout: 30_000, heartbeat: 50, lifetime: 60_000 };
  const store = await openPostgres(url, { ...usual, ...timings });
  onTestFinished(() => store.close());
  const heard = [];
  store.peers.listen((notice) => heard.push(notice));
  return { ...store, heard, hears: (notice) => until(() => expect(heard).toContainEqual(notice)) };
}

async function relayTo(url) {
  const relay = await Relay.to(url);
  onTestFinished(() => relay.close());
  return relay;
}

describe.runIf(postgres)("nodes on one PostgreSQL", () => {
  it("migrate once when they start together", async () => {
    const url = await postgres().freshDatabase();
    await Promise.all([1, 2, 3, 4, 5].map(() => join(url)));
    expect(await postgres().query(url, "select name from parlour_migrations order by 1")).toEqual([
      { name: "0001-tables" },
      { name: "0002-fleet" },
      { name: "0003-server-id" },
      { name: "0004-order" },
      { name: "0005-time" },
      { name: "0006-notices" },
      { name: "0007-results" },
      { name: "0008-guesses" },
    ]);
  });

  it("let exactly one win each race, whatever order they write tables in", async () => {
    const url = await postgres().freshDatabase();
    const [a, b] = [await join(url), await join(url)];
    const tables = [..."abcdefghijkl"];
    for (let seq = 1; seq <= 15; seq++) {
      const race = (node, by, order) =>
        Promise.all(
          order.map((table) =>
            node.streams.append({ ...opening(table), entries: [entry(seq, { by })] }),
          ),
        );
      const [ofA, ofB] = await Promise.all([
        race(a, "a", tables),
        race(b, "b", tables.toReversed()),
      ]);
      for (const [i, table] of tables.entries()) {
        expect([ofA[i], ofB.at(-1 - i)].sort()).toEqual(["appended", "conflict"]);
        const by = ofA[i] === "appended" ? "a" : "b";
        expect(await b.streams.read(table, seq - 1)).toEqual([entry(seq, { by })]);
      }
    }
  });

  it("hear of each other's entries, and not of their own, of conflicts or of noise", async () => {
    const url = await postgres().freshDatabase();
    const [a, b] = [await join(url), await join(url)];
    await a.streams.append(opening("mine"));
    await b.streams.append(opening("mine"));
    await postgres().query(url, "notify parlour, 'noise'");
    await b.streams.append(opening("theirs"));
    await a.hears({ about: "entries", table: "theirs" });
    await b.hears({ about: "entries", table: "mine" });
    expect(a.heard).toHaveLength(1);
  });

  it("add up each other's attendance, until it is withdrawn or its node stops", async () => {
    const url = await postgres().freshDatabase();
    const [a, b, c] = [await join(url), await join(url), await join(url)];
    await a.peers.report("t", { here: ["ann"], watching: 9 });
    void b.peers.report("t", { here: [], watching: 7 });
    await b.peers.report("t", { here: ["bob"], watching: 1 });
    await c.peers.report("t", { here: ["bob"], watching: 2 });
    await a.hears({ about: "attendance", table: "t" });
    const seen = async () => Object.fromEntries(await a.peers.attendance(["t", AWKWARD]));
    expect(await seen()).toEqual({ t: { here: ["bob"], watching: 3 } });
    await b.peers.report("t", { here: [], watching: 0 });
    expect(await seen()).toEqual({ t: { here: ["bob"], watching: 2 } });
    await c.close();
    expect(await seen()).toEqual({});
    await until(() => expect(a.heard).toHaveLength(4));
  });

  it("strike off a node that has died, and say so", async () => {
    const url = await postgres().freshDatabase();
    const relay = await relayTo(url);
    const doomed = await join(relay.url);
    await doomed.peers.report("t", { here: ["ann"], watching: 0 });
    const survivor = await join(url);
    relay.close();
    expect((await survivor.peers.attendance(["t"])).size).toBe(1);
    await until(async () => {
      const age = "update nodes set seen_at = seen_at - interval '2 minutes'";
      await postgres().query(url, `${age} where id in (select node from attendance)`);
      expect(survivor.heard).toEqual([{ about: "attendance", table: "t" }]);
    });
    expect((await survivor.peers.attendance(["t"])).size).toBe(0);
  });

  it.each(["clean", "crash"])("carry on after a %s restart of the database", async (how) => {
    const url = await postgres().freshDatabase();
    const [a, b] = [await join(url), await join(url)];
    await a.streams.append(opening("t"));
    await a.peers.report("t", { here: ["ann"], watching: 0 });

    await postgres().stop(how);
    await expect(a.streams.append(move("t", 2))).rejects.toThrow();
    await a.peers.report("u", { here: [], watching: 1 });
    await postgres().start();

    await b.hears({ about: "everything" });
    await until(async () => expect((await b.peers.attendance(["t", "u"])).size).toBe(2));
    b.heard.length = 0;
    expect(await a.streams.append(move("t", 2))).toBe("appended");
    await b.hears({ about: "entries", table: "t" });
  });

  it("notice when their notices are cut off in silence", async () => {
    const url = await postgres().freshDatabase();
    const relay = await relayTo(url);
    const [a, b] = [await join(url), await join(relay.url, { timeout: 2_000 })];
    expect(relay.silence("notices")).toBe(1);
    await b.hears({ about: "everything" });
    await a.streams.append(opening("t"));
    await b.hears({ about: "entries", table: "t" });
  });

  it("give up on a write that is never answered, and then look whether it landed", async () => {
    const url = await postgres().freshDatabase();
    const relay = await relayTo(url);
    const node = await join(relay.url, { timeout: 2_000, heartbeat: 3_000 });
    relay.silence("queries");
    await expect(node.streams.append(opening("t"))).rejects.toThrow(/timeout/);
    await node.hears({ about: "everything" });
    expect(await node.streams.read("t", 0)).toEqual([entry(1)]);
  });

  it("sync their commits even where the database's default is not to", async () => {
    const url = await postgres().freshDatabase();
    await postgres().query(
      url,
      `alter database ${url.split("/").at(-1)} set synchronous_commit = off`,
    );
    const node = await join(url);
    await postgres().query(
      url,
      "alter table entries add check (current_setting('synchronous_commit') = 'on')",
    );
    expect(await node.streams.append(opening("t"))).toBe("appended");
  });
});

async function refusal(databaseUrl) {
  const error = await openStore({ databaseUrl }).catch((error) => error);
  expect(error).toBeInstanceOf(StoreUnavailable);
  expect(error.message).not.toMatch(/\n|hunter/);
  return error.message;
}

describe("opening PostgreSQL", () => {
  it.each([
    "",
    "hunter2",
    "mysql://ann:hunter2@127.0.0.1/db",
    "postgres://ann:hunter2@127.0.0.1:port/db",
    "postgres://ann:1/hunter2@127.0.0.1/db",
    "postgres://ann:1#hunter2@127.0.0.1/db",
  ])("refuses the URL %j without quoting it", async (url) => {
    expect(await refusal(url)).toMatch(/URL is malformed/);
  });

  it("says when nothing answers", async () => {
    const url = `postgres://ann:hunter2@127.0.0.1:${await freePort()}/db`;
    expect(await refusal(url)).toMatch(/ECONNREFUSED.*Check that it is running/);
  });

  it.runIf(postgres)("refuses a database that is missing, another's, or newer", async () => {
    const url = await postgres().freshDatabase();
    expect(await refusal(`${url}_missing`)).toMatch(/does not exist.*createdb/);

    await postgres().query(url, "create table guests (theirs text)");
    expect(await refusal(url)).toMatch(/empty database of its own/);

    await postgres().query(url, "drop table guests");
    await join(url);
    await postgres().query(url, "insert into parlour_migrations values ('9999-future', '2099')");
    expect(await refusal(url)).toMatch(/newer release/);
  });
});
