import { createStore } from "../create-store";
import type { Store } from "../store";
import { sqliteCommit } from "./commit";
import { connectSqlite } from "./connect";

export async function openSqlite(folder: string): Promise<Store> {
  const connection = await connectSqlite(folder);
  return createStore({
    db: connection.db,
    commit: sqliteCommit(connection.sqlite),
    peers: {
      shared: false,
      listen: () => undefined,
      report: () => Promise.resolve(),
      attendance: () => Promise.resolve(new Map()),
    },
    close: () => connection.close(),
  });
}
