import { createStore } from "../create-store";
import { SEEKS_COLUMNS } from "../seeks";
import type { Store } from "../store";
import { sqliteCommit } from "./commit";
import type { SqliteConnection } from "./connect";
import { sqliteScrub } from "./scrub";

export function sqliteStore(connection: SqliteConnection): Store {
  // In memory, so that seeking costs no sync and leaves no address in the files.
  connection.sqlite.exec(
    `attach ':memory:' as memory; create table memory.seeks (${SEEKS_COLUMNS})`,
  );
  return createStore({
    db: connection.db,
    dialect: "sqlite",
    alone: (task) => task(),
    scrub: sqliteScrub(connection.sqlite),
    commit: sqliteCommit(connection.sqlite),
    peers: {
      shared: false,
      isAlone: () => Promise.resolve(true),
      listen: () => undefined,
      announce: () => Promise.resolve(),
      report: () => Promise.resolve(),
      attendance: () => Promise.resolve(new Map()),
    },
    close: () => connection.close(),
  });
}
