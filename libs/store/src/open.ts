import { openPostgres } from "./postgres/open";
import { openSqlite } from "./sqlite/open";
import type { Store } from "./store";

/** A folder for SQLite, or a PostgreSQL URL. */
export type StoreLocation = { readonly data: string } | { readonly databaseUrl: string };

/** Opens a store, creating or upgrading its schema. Rejects with `StoreUnavailable`. */
export function openStore(location: StoreLocation): Promise<Store> {
  return "databaseUrl" in location ? openPostgres(location.databaseUrl) : openSqlite(location.data);
}
