import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { backUp, openStore, StoreUnavailable } from "..";
import { entry, move, openForTest, opening, scratchFolder } from "../testing/samples";
import { connectSqlite } from "./connect";
import { databaseIn } from "./folder";

async function refusal(data) {
  const error = await openStore({ data }).catch((error) => error);
  expect(error).toBeInstanceOf(StoreUnavailable);
  expect(error.message).not.toContain("\n");
  return error.message;
}

async function usedFolder() {
  const data = scratchFolder();
  const store = await openStore({ data });
  await store.streams.append(opening("t"));
  await store.close();
  return data;
}

it("refuses a Node that SQLite crashes on, before it touches the folder", async () => {
  const [used, unused] = [await usedFolder(), scratchFolder()];
  const { node } = process.versions;
  onTestFinished(() => void Object.defineProperty(process.versions, "node", { value: node }));
  Object.defineProperty(process.versions, "node", { value: "24.21.0" });
  expect(await refusal(unused)).toMatch(/Node 24\.21\.0\. Install Node 22/);
  expect(readdirSync(unused)).toEqual([]);
  await expect(backUp(used, join(unused, "backup"))).rejects.toThrow(/Install Node 22/);
});

describe("a data folder", () => {
  it("is kept from a second server, until the first is killed", async () => {
    const data = scratchFolder();
    const script = `
      import { openStore } from "@parlour/store";
      const store = await openStore({ data: process.argv[1] });
      console.log(await store.streams.append(${JSON.stringify(opening("t"))}));
      setInterval(() => store, 1000);`;
    const first = spawn(process.execPath, [
      "--import=tsx",
      "--input-type=module",
      "-e",
      script,
      data,
    ]);
    onTestFinished(() => first.kill("SIGKILL"));
    await once(first.stdout, "data");
    expect(await refusal(data)).toMatch(/Another Parlour is using/);

    first.kill("SIGKILL");
    await once(first, "exit");
    expect(await (await openForTest({ data })).streams.read("t", 0)).toEqual([entry(1)]);
  });

  it("syncs every commit when it is reopened too", async () => {
    const connection = await connectSqlite(await usedFolder());
    onTestFinished(() => connection.close());
    expect(connection.sqlite.pragma("journal_mode", { simple: true })).toBe("wal");
    expect(connection.sqlite.pragma("synchronous", { simple: true })).toBe(2);
  });

  it("writes none of a commit that fails, and goes on afterwards", async () => {
    const data = await usedFolder();
    const { streams } = await openForTest({ data });
    const other = new Sqlite(databaseIn(data));
    onTestFinished(() => other.close());
    other.exec(`create trigger full before insert on entries when new.seq = 3
      begin select raise(fail, 'disk is full'); end`);
    const append = { ...move("t", 2), entries: [entry(2), entry(3)] };
    await expect(streams.append(append)).rejects.toThrow("disk is full");
    expect(await streams.read("t", 0)).toEqual([entry(1)]);
    other.exec("drop trigger full");
    expect(await streams.append(append)).toBe("appended");
  });

  it("is refused if it cannot be written", async () => {
    const file = join(scratchFolder(), "a\nfile");
    writeFileSync(file, "");
    expect(await refusal(join(file, "data"))).toMatch(/Cannot write to the data folder/);
  });

  it.each(["parlour.db", "parlour.lock"])("is refused if its %s is read-only", async (name) => {
    const data = await usedFolder();
    chmodSync(data, 0o777);
    for (const file of readdirSync(data))
      chmodSync(join(data, file), file === name ? 0o444 : 0o666);
    // Root may write to anything.
    const isRoot = process.geteuid?.() === 0;
    if (isRoot) process.seteuid("nobody");
    const message = await refusal(data).finally(() => isRoot && process.seteuid(0));
    expect(message).toMatch(/readonly database/);
  });

  it.each([
    ["from a newer release", /newer release/, "insert into parlour_migrations values ('9999', '')"],
    ["another program's", /another program's/, "pragma application_id = 0"],
  ])("is refused, and left as it is, if its database is %s", async (_, message, statement) => {
    const data = await usedFolder();
    new Sqlite(databaseIn(data)).exec(statement).close();
    const before = readFileSync(databaseIn(data));
    expect(await refusal(data)).toMatch(message);
    expect(readFileSync(databaseIn(data)).equals(before)).toBe(true);
  });

  it("is refused if its database is cut short, or is none at all", async () => {
    const data = await usedFolder();
    truncateSync(databaseIn(data), 10_000);
    expect(await refusal(data)).toMatch(/is damaged/);
    writeFileSync(databaseIn(data), "Dear diary, ".repeat(100));
    expect(await refusal(data)).toMatch(/is damaged/);
  });
});
