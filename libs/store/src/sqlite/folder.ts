import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { makeFolder } from "../make-folder";
import { codeOf, reasonOf, StoreUnavailable } from "../unavailable";

export function databaseIn(folder: string): string {
  return join(folder, "parlour.db");
}

/**
 * SQLite opens a file that it may not write as read-only, without a word, and then takes no write
 * lock on it. Only a write finds that out. This one is undone before it reaches the disk.
 */
export function requireWritable(sqlite: Sqlite.Database): void {
  sqlite.exec("begin exclusive; pragma user_version = 1; rollback");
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
    makeFolder(folder, 0o700);
    lock = new Sqlite(join(folder, "parlour.lock"), { timeout: 500 });
    lock.pragma("journal_mode = memory");
    requireWritable(lock);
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
