import { statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { migrate, schemaAge } from "../migrations/migrate";
import type { Connection, Schema } from "../schema";
import { codeOf, reasonOf, StoreUnavailable } from "../unavailable";
import { claimFolder, databaseIn, requireWritable } from "./folder";
import { nodeProblem } from "./node-releases.mjs";

/** "Prlr", in the file's header. */
const APPLICATION_ID = 0x50726c72;

export interface SqliteConnection extends Connection {
  readonly sqlite: Sqlite.Database;
}

/** Opens a data folder as its only writer, creating or upgrading its database. */
export async function connectSqlite(folder: string): Promise<SqliteConnection> {
  requireSoundNode();
  const release = claimFolder(folder);
  const file = databaseIn(folder);
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(file);
    const fresh = isBlank(sqlite, file);
    sqlite.pragma("journal_mode = wal");
    writeSafely(sqlite);
    requireWritable(sqlite);

    const connection = connectionTo(sqlite, release);
    // Kysely migrates SQLite outside any transaction, where a kill would leave half a schema.
    sqlite.exec("begin immediate");
    if (fresh) sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    await migrate(connection.db, "sqlite");
    sqlite.exec("commit");
    return connection;
  } catch (error) {
    sqlite?.close();
    release();
    throw explain(error, file);
  }
}

/** Opens a data folder that exists, to write to it while its server may be running. */
export async function joinSqlite(folder: string): Promise<SqliteConnection> {
  const peeked = peekSqlite(folder);
  const age = await schemaAge(peeked.db, "sqlite").finally(() => peeked.close());
  if (age !== "current") return connectSqlite(folder);
  try {
    const sqlite = new Sqlite(databaseIn(folder));
    writeSafely(sqlite);
    requireWritable(sqlite);
    return connectionTo(sqlite);
  } catch (error) {
    throw explain(error, databaseIn(folder));
  }
}

function writeSafely(sqlite: Sqlite.Database): void {
  // Not kept in the file, and WAL's default does not sync a commit.
  sqlite.pragma("synchronous = full");
  // On macOS a plain sync stops at the drive's cache.
  sqlite.pragma("fullfsync = on");
  // Otherwise deleted text stays in free pages.
  sqlite.pragma("secure_delete = on");
}

/** Opens a data folder to read it, which a server that is running there does not mind. */
export function peekSqlite(folder: string): SqliteConnection {
  requireSoundNode();
  const file = databaseIn(folder);
  const missing = `There is no Parlour database in ${folder}. Name the data folder that the server uses.`;
  let sqlite: Sqlite.Database | undefined;
  try {
    if (!statSync(file, { throwIfNoEntry: false })) throw new StoreUnavailable(missing);
    sqlite = new Sqlite(file, { readonly: true });
    if (isBlank(sqlite, file)) throw new StoreUnavailable(missing);
    return connectionTo(sqlite);
  } catch (error) {
    sqlite?.close();
    throw explain(error, file);
  }
}

/** The native library is loaded only when a first database is opened. */
function requireSoundNode(): void {
  const problem = nodeProblem(process.versions.node);
  if (problem) throw new StoreUnavailable(problem);
}

function connectionTo(sqlite: Sqlite.Database, release?: () => void): SqliteConnection {
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: sqlite }) });
  return {
    db,
    sqlite,
    dialect: "sqlite",
    async close() {
      await db.destroy();
      // Kysely closes it only if it has run a query.
      sqlite.close();
      release?.();
    },
  };
}

/** Refuses another program's database, before anything is written to it. */
function isBlank(sqlite: Sqlite.Database, file: string): boolean {
  const id = sqlite.pragma("application_id", { simple: true });
  if (id === APPLICATION_ID) return false;
  if (id === 0 && sqlite.prepare("select 1 from sqlite_master").get() === undefined) return true;
  throw new StoreUnavailable(
    `${file} is another program's database. Move it away, or choose another folder.`,
  );
}

function explain(cause: unknown, file: string): StoreUnavailable {
  if (cause instanceof StoreUnavailable) return cause;
  return new StoreUnavailable(
    /^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(cause))
      ? `${file} is damaged, or is not a database. Restore it from a backup, or choose another folder.`
      : `Cannot use ${file} (${reasonOf(cause)}). Check its permissions and the free space on its disk.`,
    { cause },
  );
}
