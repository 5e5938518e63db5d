import { openPostgres } from "./postgres/open";
import { connectSqlite, joinSqlite } from "./sqlite/connect";
import { sqliteStore } from "./sqlite/open";
import type { Store } from "./store";

/** A folder for SQLite, or a PostgreSQL URL. */
export type StoreLocation = { readonly data: string } | { readonly databaseUrl: string };

/** Opens a store, creating or upgrading its schema. Rejects with `StoreUnavailable`. */
export async function openStore(location: StoreLocation): Promise<Store> {
  if ("databaseUrl" in location) return openPostgres(location.databaseUrl);
  return sqliteStore(await connectSqlite(location.data));
}

/** Opens a server's store for a command, whether that server is running or not. */
export async function joinStore(location: StoreLocation): Promise<Store> {
  return "data" in location ? sqliteStore(await joinSqlite(location.data)) : openStore(location);
}
