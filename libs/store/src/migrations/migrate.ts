import { type Migration, Migrator, sql } from "kysely";
import type { Db, Dialect } from "../schema";
import { StoreUnavailable } from "../unavailable";
import { tables } from "./0001-tables";
import { fleet } from "./0002-fleet";
import { serverId } from "./0003-server-id";
import { order } from "./0004-order";
import { time } from "./0005-time";
import { notices } from "./0006-notices";
import { results } from "./0007-results";
import { guesses } from "./0008-guesses";

/** A released migration is never edited: a change of schema is a new line here. */
function migrations(dialect: Dialect): Record<string, Migration> {
  return {
    "0001-tables": tables(dialect),
    "0002-fleet": fleet(dialect),
    "0003-server-id": serverId,
    "0004-order": order(dialect),
    "0005-time": time,
    "0006-notices": notices(dialect),
    "0007-results": results(dialect),
    "0008-guesses": guesses(dialect),
  };
}

export async function hasTable(db: Db, dialect: Dialect, name: string): Promise<boolean> {
  const query =
    dialect === "sqlite"
      ? sql`select 1 from sqlite_master where name = ${name}`
      : sql`select 1 where to_regclass(${name}) is not null`;
  return (await query.execute(db)).rows.length > 0;
}

/** Whether the database is `empty`, `older` than this release or `current`. Refuses a newer one. */
export async function schemaAge(db: Db, dialect: Dialect): Promise<"empty" | "older" | "current"> {
  if (!(await hasTable(db, dialect, "parlour_migrations"))) return "empty";

  const { rows } = await sql<{ name: string }>`select name from parlour_migrations`.execute(db);
  const known = Object.keys(migrations(dialect));
  if (rows.some(({ name }) => !known.includes(name))) {
    throw new StoreUnavailable(
      "The database was written by a newer release of Parlour. Upgrade Parlour, or restore a backup from before the upgrade.",
    );
  }
  if (rows.length === 0) return "empty";
  return rows.length < known.length ? "older" : "current";
}

/** Brings the schema up to this release. The caller keeps other migrators out meanwhile. */
export async function migrate(db: Db, dialect: Dialect, schema?: string): Promise<void> {
  if ((await schemaAge(db, dialect)) === "current") return;
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations(dialect)) },
    migrationTableSchema: schema,
    migrationTableName: "parlour_migrations",
    migrationLockTableName: "parlour_migrations_lock",
  }).migrateToLatest();
  if (error instanceof Error) throw error;
  if (error !== undefined) throw new Error("A migration failed", { cause: error });
}
