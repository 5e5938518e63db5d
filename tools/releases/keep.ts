/**
 * npx tsx tools/releases/keep.ts NAME
 * Writes `fixtures/releases/NAME`: a small database in both stores' forms, its records, and what
 * its guests were told. Run it once for each released change to what is stored.
 */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt, seededRandom } from "@parlour/engine";
import { openStore, serve } from "@parlour/server";
import { httpClient, newGuest } from "@parlour/server/testing";
import { backUp, copyStore } from "@parlour/store";
import { ThrowawayPostgres } from "@parlour/store/testing";

const folder = join(import.meta.dirname, "../../fixtures/releases", itemAt(process.argv, 2));
mkdirSync(join(folder, ".."), { recursive: true });
mkdirSync(folder);
const scratch = mkdtempSync(join(tmpdir(), "parlour-release-"));
const data = join(scratch, "data");

const server = await serve({
  store: await openStore({ data }),
  ...{ host: "127.0.0.1", port: 0, botPause: 0, rateLimit: false, random: seededRandom(1) },
});
const origin = server.localOrigin;
const [ann, boris] = [await newGuest(origin, "Ann"), await newGuest(origin, "Борис")];
const [host, friend] = [ann.api.table, boris.api.table];

async function gather(game: "cluedo" | "nox", turnSeconds?: number): Promise<{ table: string }> {
  const at = await host.create.mutate({ game, listed: true, turnSeconds });
  for (const player of [host, friend]) await player.sit.mutate(at);
  for (const level of ["easy", "medium"] as const) await host.addBot.mutate({ ...at, level });
  return at;
}

/** Both people are stood in for, one by leaving and one by the clock, so the game plays itself. */
async function finished(game: "cluedo" | "nox"): Promise<{ table: string }> {
  const at = await gather(game, 5);
  await host.start.mutate(at);
  await friend.say.mutate({ ...at, text: "Удачи!" });
  await friend.leave.mutate(at);
  while ((await host.get.query(at)).status === "playing") await sleep(100);
  const record = await fetch(`${origin}/records/${at.table}.json`);
  writeFileSync(join(folder, `${game}.json`), await record.text());
  return at;
}

const played = [await finished("cluedo"), await finished("nox")];
const waiting = await gather("cluedo");
await friend.sit.mutate({ ...waiting, suspect: "plum" });
await host.remove.mutate({ ...waiting, seat: "s4" });
await host.configure.mutate({ ...waiting, help: "odds" });

const live = await gather("nox");
await host.start.mutate(live);
await host.pause.mutate(live);
await host.resume.mutate(live);
await boris.api.session.rename.mutate({ name: "Боря" });
await ann.api.notebook.mark.mutate({ ...live, marks: { "rope:1": "x" } });
const { legal, version } = await host.get.query(live);
const act = { ...live, id: "first", version, command: legal[0] };
const answer = await host.act.mutate(act);

const told = [];
for (const token of [ann.token, boris.token, undefined]) {
  const api = httpClient(origin, token).table;
  for (const { table } of [...played, waiting, live]) {
    const { status, seats, you, options } = await api.get.query({ table });
    const entries = await api.entries.query({ table, after: 0 });
    told.push({ token, table, view: { status, seats, you, options }, entries });
  }
}
const records = { cluedo: played[0]?.table, nox: played[1]?.table };
const tokens = [ann.token, boris.token];
const expected = { now: Date.now(), tokens, act, answer, records, told };
writeFileSync(join(folder, "expected.json"), JSON.stringify(expected));
await server.close();

await backUp(data, join(scratch, "compact"));
copyFileSync(join(scratch, "compact/parlour.db"), join(folder, "parlour.db"));

const postgres = await ThrowawayPostgres.create();
try {
  const databaseUrl = await postgres.freshDatabase();
  await copyStore({ data }, { databaseUrl });
  const flags = ["--rows-per-insert=1000", "--no-owner", "--no-privileges"];
  const dump = execFileSync("pg_dump", [...flags, databaseUrl], { encoding: "utf8" });
  // Comments and psql's own commands go, so that any client can run what is left.
  writeFileSync(join(folder, "postgres.sql"), dump.replace(/^(--.*|\\.*|)\n/gm, ""));
} finally {
  await postgres.remove();
  rmSync(scratch, { recursive: true });
}
