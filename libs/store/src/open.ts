import { type Commit, GroupCommit } from "./group-commit";
import { guestsOf } from "./guests";
import { notebooksOf } from "./notebooks";
import type { Connection } from "./schema";
import { sqliteCommit } from "./sqlite/commit";
import { connectSqlite } from "./sqlite/connect";
import type { Peers, Store } from "./store";
import { streamsOf } from "./streams";
import { StoreUnavailable } from "./unavailable";

/** A folder for SQLite, or a PostgreSQL URL. */
export type StoreLocation = { readonly data: string } | { readonly databaseUrl: string };

const alone: Peers = {
  shared: false,
  listen: () => undefined,
  report: () => Promise.resolve(),
  attendance: () => Promise.resolve(new Map()),
};

/** Opens a store, creating or upgrading its schema. Rejects with `StoreUnavailable`. */
export async function openStore(location: StoreLocation): Promise<Store> {
  if ("databaseUrl" in location) throw new StoreUnavailable("PostgreSQL is not supported yet.");
  const connection = await connectSqlite(location.data);
  return storeOf(connection, sqliteCommit(connection.sqlite), alone);
}

function storeOf(connection: Connection, commit: Commit, peers: Peers): Store {
  const commits = new GroupCommit(commit);
  return {
    streams: streamsOf(connection.db, commits),
    guests: guestsOf(connection.db),
    notebooks: notebooksOf(connection.db),
    peers,
    async close() {
      await commits.settled();
      await connection.close();
    },
  };
}
