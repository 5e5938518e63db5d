import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { backUp, copyStore } from ".";
import { AWKWARD, entry, move, openForTest, opening, scratchFolder } from "./testing/samples";
import { sharedPostgres } from "./testing/shared-postgres";

const postgres = sharedPostgres();
const CENSUS = { tables: 3, entries: 2_102, guests: 1, notebooks: 1, damaged: [] };

/** A store in use, with more entries than fit a batch. */
async function furnished(location) {
  const store = await openForTest(location);
  const entries = Array.from({ length: 2_100 }, (_, i) => entry(i + 1, { i, text: AWKWARD }));
  entries[0].receipt = { guest: "ann", id: AWKWARD, command: "{}" };
  await store.streams.append({ ...opening("B"), entries, dueAt: 0.5 });
  await store.streams.append(opening("a", { listed: false }));
  await store.streams.append(opening("c", { players: "bots" }));
  await store.guests.create({ id: "ann", name: AWKWARD, bot: false }, "token");
  await store.guests.offerTransfer("ann", "code", 9);
  await store.notebooks.write("B", "ann", { rope: "no" });
  return store;
}

async function contents({ id, streams, guests, notebooks }) {
  return {
    id: await id(),
    entries: await streams.read("B", 0),
    due: await streams.due(1, 9),
    listed: await streams.list({ statuses: ["open"], limit: 9 }),
    mine: await streams.list({ statuses: ["open"], member: "ann", limit: 9 }),
    guest: await guests.byToken("token"),
    moved: await guests.claimTransfer("code", "phone", 1),
    notebook: await notebooks.read("B", "ann"),
    nextMove: await streams.append(move("a", 2)),
  };
}

function tamper(data, statement) {
  new Sqlite(join(data, "parlour.db")).exec(statement).close();
}

async function expectEmpty(location) {
  const store = await openForTest(location);
  expect(await store.streams.tables(undefined, 9)).toEqual([]);
  expect(await store.streams.read("B", 0)).toEqual([]);
}

describe("a backup", () => {
  it("is a data folder that holds all that a running server has committed", async () => {
    const [data, saved] = [scratchFolder(), join(scratchFolder(), "new", "monday")];
    const running = await furnished({ data });
    expect(await backUp(data, saved)).toEqual(CENSUS);
    expect(readdirSync(saved)).toEqual(["parlour.db"]);
    expect(await contents(await openForTest({ data: saved }))).toEqual(await contents(running));
  });

  it("leaves nothing behind if there is no data", async () => {
    const [data, backups] = [scratchFolder(), scratchFolder()];
    await expect(backUp(data, join(backups, "a"))).rejects.toThrow(/no Parlour database/);
    expect(readdirSync(backups)).toEqual([]);
  });

  it.each([
    "delete from entries where seq = 7",
    "delete from entries where seq = 2100",
    "update entries set event = substr(event, 1, 9) where seq = 2050",
    "update entries set receipt = '{' where seq = 7",
  ])("names a damaged table, and saves the others (%s)", async (damage) => {
    const [data, saved] = [scratchFolder(), join(scratchFolder(), "a")];
    await furnished({ data });
    tamper(data, damage);
    expect((await backUp(data, saved)).damaged).toEqual(["B"]);
    expect(await (await openForTest({ data: saved })).streams.read("a", 0)).toEqual([entry(1)]);
  });
});

describe("a copy", () => {
  it.runIf(postgres)("brings everything from SQLite through PostgreSQL and back", async () => {
    const stops = [
      { data: scratchFolder() },
      { databaseUrl: await postgres().freshDatabase() },
      { databaseUrl: await postgres().freshDatabase() },
      { data: scratchFolder() },
    ];
    const running = await furnished(stops[0]);
    for (const i of [1, 2, 3]) expect(await copyStore(stops[i - 1], stops[i])).toEqual(CENSUS);
    const original = await contents(running);
    for (const i of [1, 2, 3])
      expect(await contents(await openForTest(stops[i]))).toEqual(original);
  });

  it("refuses a target that is in use or not empty, and a source that is missing", async () => {
    const [from, to] = [{ data: scratchFolder() }, { data: scratchFolder() }];
    const unmade = { data: join(scratchFolder(), "unmade") };
    await expect(copyStore(from, unmade)).rejects.toThrow(/no Parlour database/);
    expect(existsSync(unmade.data)).toBe(false);

    await furnished(from);
    const target = await openForTest(to);
    await target.notebooks.write("t", "bob", {});
    await expect(copyStore(from, to)).rejects.toThrow(/Another Parlour/);
    await target.close();
    await expect(copyStore(from, to)).rejects.toThrow(/already holds/);
    await expectEmpty(to);
  });

  it("leaves the target empty if what arrived is not what was sent", async () => {
    const [from, to] = [{ data: scratchFolder() }, { data: scratchFolder() }];
    await furnished(from);
    await (await openForTest(to)).close();
    tamper(
      to.data,
      "create trigger rot after insert on notebooks begin update entries set at = 0 where seq = 2001; end",
    );
    await expect(copyStore(from, to)).rejects.toThrow(/read back differs/);
    await expectEmpty(to);
  });

  it.runIf(postgres)("leaves PostgreSQL empty if its last write fails", async () => {
    const [from, to] = [
      { data: scratchFolder() },
      { databaseUrl: await postgres().freshDatabase() },
    ];
    await expect(copyStore(to, from)).rejects.toThrow(/source holds no Parlour database/);
    await furnished(from);
    await (await openForTest(to)).close();
    await postgres().query(to.databaseUrl, "alter table notebooks add check (false)");
    await expect(copyStore(from, to)).rejects.toThrow(/The copy failed/);
    await expectEmpty(to);
  });
});
