import { createHash } from "node:crypto";
import { sql } from "kysely";
import { type Census, takeCensus } from "./census";
import { hasTable, schemaAge } from "./migrations/migrate";
import type { StoreLocation } from "./open";
import { indexParticipants } from "./participants";
import { countPastGames } from "./past-games";
import { connectPostgres, LONG_JOB_MS, peekPostgres } from "./postgres/connect";
import type { Connection, Db, Schema } from "./schema";
import { connectSqlite, peekSqlite } from "./sqlite/connect";
import { reasonOf, StoreUnavailable } from "./unavailable";

const BATCH_ROWS = 1_000;

/** Every table's primary key. Its type sees to it that a table added later is not left behind. */
const KEYS: { readonly [Name in keyof Schema]: readonly (keyof Schema[Name])[] } = {
  server: ["id"],
  heartbeat: ["id"],
  streams: ["table_id"],
  entries: ["table_id", "seq"],
  summaries: ["table_id"],
  listings: ["table_id", "audience"],
  guests: ["id"],
  tokens: ["hash"],
  transfers: ["guest"],
  notebooks: ["table_id", "guest"],
  guesses: ["table_id", "guest"],
  participants: ["guest", "table_id"],
  table_addresses: ["table_id"],
  visits: ["guest"],
  erasures: ["guest"],
  reports: ["table_id", "seq", "reporter"],
  bans: ["kind", "subject"],
  operator_keys: ["hash"],
  revocations: ["id"],
  push_keys: ["id"],
  push_subscriptions: ["id"],
  push_outbox: ["subscription", "table_id", "kind"],
  results: ["table_id", "seat"],
  ratings: ["guest", "game"],
  leaderboard_members: ["guest"],
  devices: ["hash"],
  guest_keys: ["guest"],
};
const NAMES = Object.keys(KEYS) as (keyof Schema)[];

type Row = Record<string, unknown>;

/**
 * Copies one moment of a store into an empty one, and reads it all back to compare. That is one
 * transaction, so a copy that fails or is killed leaves the target empty. Rejects with
 * `StoreUnavailable`.
 */
export async function copyStore(from: StoreLocation, to: StoreLocation): Promise<Census> {
  let source: Connection | undefined;
  let target: Connection | undefined;
  try {
    source =
      "data" in from ? peekSqlite(from.data) : await peekPostgres(from.databaseUrl, LONG_JOB_MS);
    const names = await tablesIn(source);
    target = await ("data" in to
      ? connectSqlite(to.data)
      : connectPostgres(to.databaseUrl, LONG_JOB_MS));
    return await copy(source, target, names);
  } catch (cause) {
    if (cause instanceof StoreUnavailable) throw cause;
    throw new StoreUnavailable(
      `The copy failed (${reasonOf(cause)}). The source is unchanged: mend the cause, and run it again.`,
      { cause },
    );
  } finally {
    await source?.close();
    await target?.close();
  }
}

/** An older release's database has fewer, as no migration has changed a released table. */
async function tablesIn({ db, dialect }: Connection): Promise<(keyof Schema)[]> {
  if ((await schemaAge(db, dialect)) === "empty") {
    throw new StoreUnavailable(
      "The source holds no Parlour database. Check that it comes first, and the target second.",
    );
  }
  const found = await Promise.all(NAMES.map((name) => hasTable(db, dialect, name)));
  return NAMES.filter((_, index) => found[index]);
}

function copy(source: Connection, target: Connection, names: (keyof Schema)[]): Promise<Census> {
  return target.db.transaction().execute(async (into) => {
    if (target.dialect === "postgres") {
      await sql`lock table ${sql.join(NAMES.map((name) => sql.table(name)))} in exclusive mode`.execute(
        into,
      );
    }
    // The id goes with the data, so that its guests' cookies are still found.
    if (names.includes("server")) await into.deleteFrom("server").execute();
    // A server that was only tried on the target has left its heartbeat and its keys there.
    await into.deleteFrom("heartbeat").execute();
    await into.deleteFrom("push_keys").execute();
    await requireEmpty(into);
    const sent = await source.db
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((snapshot) =>
        digest(snapshot, names, (name, rows) => into.insertInto(name).values(rows).execute()),
      );
    if ((await digest(into, names)) !== sent)
      throw new Error("what was read back differs from what was sent");
    if (!names.includes("participants")) await indexParticipants(into);
    if (!names.includes("results")) await countPastGames(into);
    return takeCensus(into);
  });
}

async function requireEmpty(db: Db): Promise<void> {
  for (const name of NAMES.filter((other) => other !== "server")) {
    if (await db.selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
      throw new StoreUnavailable(
        "The target already holds tables or guests. Copy into a new folder or an empty database.",
      );
    }
  }
}

/** Reads every row in key order, a batch at a time, and gives their hash. */
async function digest(
  db: Db,
  names: readonly (keyof Schema)[],
  onBatch?: (name: keyof Schema, rows: Row[]) => Promise<unknown>,
): Promise<string> {
  const hash = createHash("sha256");
  for (const name of names) {
    hash.update(name);
    let rows = await batchAfter(db, name, undefined);
    while (rows.length > 0) {
      hash.update(JSON.stringify(rows));
      await onBatch?.(name, rows);
      rows = await batchAfter(db, name, rows.at(-1));
    }
  }
  return hash.digest("hex");
}

async function batchAfter(db: Db, name: keyof Schema, last: Row | undefined): Promise<Row[]> {
  const columns: readonly string[] = KEYS[name];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  const rest = last
    ? sql`where (${key}) > (${sql.join(columns.map((column) => last[column]))})`
    : sql``;
  const batch = sql<Row>`select * from ${sql.table(name)} ${rest} order by ${key} limit ${BATCH_ROWS}`;
  return (await batch.execute(db)).rows;
}
