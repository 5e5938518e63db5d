import { schemaAge } from "./migrations/migrate";
import { peekPostgres } from "./postgres/connect";
import { openPostgres } from "./postgres/open";
import { TIMINGS } from "./postgres/pool";
import { connectSqlite, joinSqlite } from "./sqlite/connect";
import { sqliteStore } from "./sqlite/open";
import type { Store } from "./store";
import { StoreUnavailable } from "./unavailable";

/** A folder for SQLite, or a PostgreSQL URL. */
export type StoreLocation = { readonly data: string } | { readonly databaseUrl: string };

/** Opens a store, creating or upgrading its schema. Rejects with `StoreUnavailable`. */
export async function openStore(location: StoreLocation): Promise<Store> {
  if ("databaseUrl" in location) return openPostgres(location.databaseUrl);
  return sqliteStore(await connectSqlite(location.data));
}

/** Opens a server's store for a command, whether that server is running or not. */
export async function joinStore(location: StoreLocation): Promise<Store> {
  if ("data" in location) return sqliteStore(await joinSqlite(location.data));
  const peeked = await peekPostgres(location.databaseUrl, TIMINGS.timeout);
  if ((await schemaAge(peeked.db, "postgres").finally(() => peeked.close())) === "empty") {
    throw new StoreUnavailable(
      "That PostgreSQL database holds nothing of Parlour's. Name the one that the server uses.",
    );
  }
  return openStore(location);
}
