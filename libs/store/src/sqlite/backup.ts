import { existsSync } from "node:fs";
import { mkdtemp, open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Census, takeCensus } from "../census";
import { makeFolder } from "../make-folder";
import { schemaAge } from "../migrations/migrate";
import { reasonOf, StoreUnavailable } from "../unavailable";
import { peekSqlite } from "./connect";
import { databaseIn } from "./folder";

/**
 * Saves one moment of a data folder, in use or not, as a new data folder. That takes its name only
 * once it is checked and on disk. Rejects with `StoreUnavailable`.
 */
export async function backUp(data: string, destination: string): Promise<Census> {
  const folder = resolve(destination);
  if (existsSync(folder)) {
    throw new StoreUnavailable(`${folder} already exists. Name a new folder for the backup.`);
  }
  const source = peekSqlite(data);
  let partial: string | undefined;
  try {
    await schemaAge(source.db, "sqlite");
    makeFolder(dirname(folder));
    partial = await mkdtemp(`${folder}.partial-`);
    source.sqlite.prepare("vacuum into ?").run(databaseIn(partial));
    const census = await check(partial);
    await sync(databaseIn(partial), partial);
    await rename(partial, folder);
    await sync(dirname(folder));
    return census;
  } catch (cause) {
    if (partial !== undefined) await rm(partial, { recursive: true, force: true });
    if (cause instanceof StoreUnavailable) throw cause;
    throw new StoreUnavailable(
      `Cannot back up ${data} to ${folder} (${reasonOf(cause)}). Check the permissions and the free space there.`,
      { cause },
    );
  } finally {
    await source.close();
  }
}

async function check(folder: string): Promise<Census> {
  const backup = peekSqlite(folder);
  try {
    const verdict = backup.sqlite.pragma("integrity_check(1)", { simple: true });
    if (verdict !== "ok") throw new Error(String(verdict));
    return await takeCensus(backup.db);
  } finally {
    await backup.close();
  }
}

async function sync(...paths: readonly string[]): Promise<void> {
  // Windows syncs neither a folder nor a file that is open for reading.
  if (process.platform === "win32") return;
  for (const path of paths) {
    const handle = await open(path, "r");
    await handle.sync().finally(() => handle.close());
  }
}
