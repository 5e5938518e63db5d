import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { codeOf, reasonOf, StoreUnavailable } from "../unavailable";

export function databaseIn(folder: string): string {
  return join(folder, "parlour.db");
}

/**
 * Creates the data folder and keeps other servers out of it, until the function returned is called.
 * The lock is a transaction held open on an empty database, because that is a lock of the
 * operating system's, which dies with the process.
 */
export function claimFolder(folder: string): () => void {
  let lock: Sqlite.Database | undefined;
  try {
    // Private, as it holds the hands of games in play.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = new Sqlite(join(folder, "parlour.lock"), { timeout: 500 });
    lock.pragma("journal_mode = memory");
    lock.exec("begin exclusive");
    return () => void lock?.close();
  } catch (cause) {
    lock?.close();
    throw new StoreUnavailable(
      codeOf(cause) === "SQLITE_BUSY"
        ? `Another Parlour is using the data folder ${folder}. Stop it first, or choose another folder.`
        : `Cannot write to the data folder ${folder} (${reasonOf(cause)}). Make it writable, or choose another folder.`,
      { cause },
    );
  }
}
