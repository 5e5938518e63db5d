import { sql } from "kysely";
import { appending, resummarising } from "./change";
import type { GroupCommit } from "./group-commit";
import { type Db, type EntryRow, EVERYONE, PLAYERS, type SummaryRow } from "./schema";
import type { ListQuery, Receipt, StoredEntry, Streams, Summary } from "./store";
import { DamagedTable, parseStored } from "./unavailable";

/** The most that PostgreSQL will compare with an `integer` column. */
const MAX_SEQ = 2 ** 31 - 1;

const PLAYERS_BY_NUMBER = Object.keys(PLAYERS) as Summary["players"][];

export function streamsOf(db: Db, commits: GroupCommit): Streams {
  const entriesOf = (table: string) =>
    db
      .selectFrom("entries")
      .select(["seq", "at", "kind", "event", "receipt"])
      .where("table_id", "=", table)
      .orderBy("seq");
  const setAside = (tx: Db, table: string) =>
    tx.updateTable("streams").set({ due_at: null }).where("table_id", "=", table).execute();

  return {
    async append(append) {
      return (await commits.write(appending(append))) ? "appended" : "conflict";
    },

    async resummarise(summary, dueAt, version) {
      return commits.write(resummarising(summary, dueAt, version));
    },

    async read(table, after, limit = MAX_SEQ) {
      const rest = entriesOf(table).where("seq", ">", Math.min(after, MAX_SEQ));
      return (await rest.limit(limit).execute()).map((row, index) => {
        const entry = entryOf(row);
        if (entry?.seq !== after + index + 1) throw new DamagedTable(table, after + index + 1);
        return entry;
      });
    },

    async readTableEntries(table) {
      const rows = await entriesOf(table).where("kind", "=", "table").execute();
      return rows.flatMap((row) => entryOf(row) ?? []);
    },

    async tablesOf(guest) {
      const own = db.selectFrom("participants").select("table_id").where("guest", "=", guest);
      return (await own.orderBy("table_id").execute()).map((row) => row.table_id);
    },

    async postpone(table, dueAt, version) {
      const head = db.updateTable("streams").where("table_id", "=", table);
      await head.where("version", "=", version).set({ due_at: dueAt }).execute();
    },

    async setAside(table) {
      await setAside(db, table);
    },

    retire: (table, rewrites) =>
      db.transaction().execute(async (tx) => {
        await setAside(tx, table);
        await tx.deleteFrom("listings").where("table_id", "=", table).execute();
        const blank = { status: "abandoned", details: "null" } as const;
        await tx.updateTable("summaries").set(blank).where("table_id", "=", table).execute();
        for (const { seq, event } of rewrites) {
          const rewritten = tx.updateTable("entries").set({ event: JSON.stringify(event) });
          await rewritten.where("table_id", "=", table).where("seq", "=", seq).execute();
        }
      }),

    async due(now, limit) {
      const rows = await db
        .selectFrom("streams")
        .select("table_id")
        .where("due_at", "<=", now)
        .orderBy("due_at")
        .limit(limit)
        .execute();
      return rows.map((row) => row.table_id);
    },

    list: (query) => list(db, query),

    async tables(after, limit) {
      const rows = await db
        .selectFrom("streams")
        .select("table_id")
        .where("table_id", ">", after ?? "")
        .orderBy("table_id")
        .limit(limit)
        .execute();
      return rows.map((row) => row.table_id);
    },
  };
}

/** Takes a page of each status straight off an index, so that only those few rows are sorted. */
async function list(db: Db, query: ListQuery): Promise<Summary[]> {
  const { member, game, after, limit } = query;
  if (query.statuses.length === 0 || member === EVERYONE) return [];

  let listings = db
    .selectFrom("listings")
    .select("table_id")
    .where("audience", "=", member ?? EVERYONE)
    .orderBy("since", "desc")
    .orderBy("table_id", "desc")
    .limit(limit);
  if (game !== undefined) listings = listings.where("game", "=", game);
  if (after) {
    listings = listings.where(sql<boolean>`(since, table_id) < (${after.since}, ${after.table})`);
  }
  const pages = query.statuses
    .map((status) =>
      db.selectFrom(listings.where("status", "=", status).as("page")).select("table_id"),
    )
    .reduce((all, page) => all.unionAll(page));

  const rows = await db
    .selectFrom("summaries")
    .selectAll()
    .where("table_id", "in", pages)
    .orderBy("since", "desc")
    .orderBy("table_id", "desc")
    .limit(limit)
    .execute();
  return rows.map(summaryOf);
}

/** Every entry in the store, or those of one kind, a batch at a time. */
export async function* entryBatches(db: Db, kind?: EntryRow["kind"]): AsyncGenerator<EntryRow[]> {
  let all = db.selectFrom("entries").selectAll().orderBy("table_id").orderBy("seq").limit(2_000);
  if (kind) all = all.where("kind", "=", kind);
  let rows = await all.execute();
  for (let last; (last = rows.at(-1));) {
    yield rows;
    rows = await all
      .where(sql<boolean>`(table_id, seq) > (${last.table_id}, ${last.seq})`)
      .execute();
  }
}

function objectIn(text: string): object | undefined {
  const value = parseStored(text);
  return typeof value === "object" && value !== null ? value : undefined;
}

/** `undefined` for a damaged row. */
export function entryOf(row: Omit<EntryRow, "table_id">): StoredEntry | undefined {
  const { seq, at, kind } = row;
  const event = objectIn(row.event);
  if (row.receipt === null) return event && { seq, at, kind, event };
  const receipt = objectIn(row.receipt) as Receipt | undefined;
  return event && receipt && { seq, at, kind, event, receipt };
}

function summaryOf(row: SummaryRow): Summary {
  return {
    table: row.table_id,
    game: row.game,
    status: row.status,
    listed: row.listed === 1,
    since: row.since,
    creator: row.creator,
    players: PLAYERS_BY_NUMBER[row.bots_only] ?? "guests",
    members: (objectIn(row.members) ?? []) as string[],
    details: objectIn(row.details),
  };
}
