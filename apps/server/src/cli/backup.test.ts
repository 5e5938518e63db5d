import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Sessions } from "@parlour/api";
import { systemClock } from "@parlour/host";
import { openStore } from "@parlour/store";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { parlour } from "./testing/parlour";

let folder;
let server;
const at = (name) => join(folder, name);

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "parlour-test-"));
  server = await openStore({ data: at("data") });
  const entries = [1, 2].map((seq) => ({ seq, at: 0, kind: "table", event: {} }));
  await server.streams.append({ table: "t", entries, dueAt: null });
  await server.guests.create({ id: "ann", name: "Ann", bot: false }, "hash");
  vi.stubEnv("PARLOUR_DATABASE_URL", undefined);
});

afterEach(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
  vi.unstubAllEnvs();
});

async function verdict(...args) {
  const { status, out, errors } = await parlour(...args);
  return [status, (out + errors).trim()];
}

it("backs up the folder that the server would use, once, and copies the backup", async () => {
  vi.stubEnv("PARLOUR_DATA", at("data"));
  const contents = "1 table with 2 events, 1 guest and 0 notebooks";
  expect(await verdict("backup", at("saved"))).toEqual([
    0,
    `Backed up ${contents} to ${at("saved")}, and checked the backup.`,
  ]);
  expect(await verdict("backup", at("saved"))).toEqual([
    1,
    `parlour: ${at("saved")} already exists. Name a new folder for the backup.`,
  ]);
  expect(await verdict("copy", at("saved"), at("copied"))).toEqual([
    0,
    `Copied ${contents}, and checked the copy.`,
  ]);
});

it("names a damaged table, and does not say that all is well", async () => {
  new Sqlite(at("data/parlour.db")).exec("update entries set event = '{' where seq = 2").close();
  const [status, said] = await verdict("backup", at("saved"), "--data", at("data"));
  expect([status, said]).toEqual([
    1,
    expect.stringContaining("1 damaged table, and so has the backup: t."),
  ]);
  expect(said).not.toContain("checked");
});

it("prints an operator's link beside a running server, and revokes it", async () => {
  const flags = ["--data", at("data"), "--public-url", "https://parlour.example"];
  const [, key] = /^https:\/\/parlour.example\/operator#(\S+)$/m.exec(
    (await verdict("operator", ...flags))[1],
  );
  const sessions = new Sessions(server, systemClock);
  expect(await sessions.isOperatorKey(key)).toBe(true);
  await verdict("operator", "--revoke", ...flags);
  expect(await sessions.isOperatorKey(key)).toBe(false);
  expect(await verdict("operator", "--data", at("none"))).toEqual([
    1,
    expect.stringContaining("no Parlour database"),
  ]);
  expect((await verdict("prune", "--data", at("data")))[0]).toBe(2);
});

it("does not pass a leftover folder off as a backup of PostgreSQL", async () => {
  vi.stubEnv("PARLOUR_DATA", at("data"));
  vi.stubEnv("PARLOUR_DATABASE_URL", "postgres://127.0.0.1/parlour");
  expect(await verdict("backup", at("saved"))).toEqual([1, expect.stringContaining("pg_dump")]);
  expect(existsSync(at("saved"))).toBe(false);
});

it.each(["postgres:/ann:hunter2@127.0.0.1/db", "mysql://ann:hunter2@127.0.0.1/db"])(
  "takes %s for a bad URL, not for a folder",
  async (url) => {
    const [code, said] = await verdict("copy", at("data"), url);
    expect([code, said]).toEqual([1, expect.stringContaining("URL is malformed")]);
    expect(said).not.toContain("hunter2");
  },
);

it("counts a missing argument as wrong usage", async () => {
  expect((await verdict("backup"))[0]).toBe(2);
  expect((await verdict("copy", at("data")))[0]).toBe(2);
});
