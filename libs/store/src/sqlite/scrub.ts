import type { Database } from "better-sqlite3";
import type { Scrub } from "../deletion";

/** Rewriting this much takes about a tenth of a second. */
const QUICK_BYTES = 16 * 1024 * 1024;

/**
 * `secure_delete` wipes a deleted row, but not its old pages in the WAL, nor the stray copy that is
 * now and then left behind when a page is split. Only rewriting the whole file gets those.
 */
export function sqliteScrub(sqlite: Database): Scrub {
  const read = (pragma: string): number => Number(sqlite.pragma(pragma, { simple: true }));
  return (mayPause) => {
    const isRewritten = mayPause || read("page_count") * read("page_size") <= QUICK_BYTES;
    if (isRewritten) sqlite.exec("vacuum");
    // A backup may be reading the WAL, and the server must not wait for it.
    const patience = read("busy_timeout");
    sqlite.pragma("busy_timeout = 0");
    try {
      const isBusy = read("wal_checkpoint(truncate)") !== 0;
      return isRewritten && !isBusy;
    } finally {
      sqlite.pragma(`busy_timeout = ${patience}`);
    }
  };
}
