/**
 * npx tsx tools/releases/keep.ts NAME
 * Writes `fixtures/releases/NAME`: a small database in both stores' forms, its records, what its
 * guests were told, and a browser's saved games. Run it once for each released change to what is stored.
 */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { itemAt, seededRandom } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { openStore, serve } from "@parlour/server";
import { httpClient } from "@parlour/server/testing";
import { backUp, copyStore } from "@parlour/store";
import { ThrowawayPostgres } from "@parlour/store/testing";
import { playFriends } from "./friends";
import { savedGame } from "./saved-game";
import { playStrangers } from "./strangers";

const folder = join(import.meta.dirname, "../../fixtures/releases", itemAt(process.argv, 2));
mkdirSync(folder);
const write = (name: string, text: string): void => {
  writeFileSync(join(folder, name), text);
};
const scratch = mkdtempSync(join(tmpdir(), "parlour-release-"));
const data = join(scratch, "data");

const server = await serve({
  store: await openStore({ data }),
  ...{ host: "127.0.0.1", port: 0, botPause: 0, rateLimit: false, random: seededRandom(1) },
});
const origin = server.localOrigin;
const expected = { ...(await playFriends(origin)), ...(await playStrangers(origin)) };
for (const game of GAME_IDS) {
  const record = await fetch(`${origin}/records/${expected.records[game]}.json`);
  write(`${game}.json`, await record.text());
  write(`saved-${game}.json`, JSON.stringify(await savedGame(game)));
}
const { tables } = await httpClient(origin).table.list.query({ shelf: "finished" });
write(
  "expected.json",
  JSON.stringify({ now: Date.now(), listedAsFinished: tables.length, ...expected }),
);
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
  write("postgres.sql", dump.replace(/^(--.*|\\.*|)\n/gm, ""));
} finally {
  await postgres.remove();
  rmSync(scratch, { recursive: true });
}
