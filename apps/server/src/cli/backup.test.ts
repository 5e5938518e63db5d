import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openStore } from "@parlour/store";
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
