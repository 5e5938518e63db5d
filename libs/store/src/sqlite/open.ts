import { createStore } from "../create-store";
import type { Store } from "../store";
import { sqliteCommit } from "./commit";
import type { SqliteConnection } from "./connect";
import { sqliteScrub } from "./scrub";

export function sqliteStore(connection: SqliteConnection): Store {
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
