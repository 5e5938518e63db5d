import { sql } from "kysely";
import { appending, resummarising } from "./change";
import type { GroupCommit } from "./group-commit";
import { type Db, type EntryRow, EVERYONE, type SummaryRow } from "./schema";
import type { ListQuery, Receipt, StoredEntry, Streams, Summary } from "./store";

/** The most that PostgreSQL will compare with an `integer` column. */
const MAX_SEQ = 2 ** 31 - 1;

export function streamsOf(db: Db, commits: GroupCommit): Streams {
  return {
    async append(append) {
      return (await commits.write(appending(append))) ? "appended" : "conflict";
    },

    async resummarise(summary, dueAt, version) {
      return commits.write(resummarising(summary, dueAt, version));
    },

    async read(table, after) {
      const rows = await db
        .selectFrom("entries")
        .select(["seq", "at", "kind", "event", "receipt"])
        .where("table_id", "=", table)
        .where("seq", ">", Math.min(after, MAX_SEQ))
        .orderBy("seq")
        .execute();
      return rows.map(entryOf);
    },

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

    async countActive(creator) {
      let active = db
        .selectFrom("summaries")
        .select(({ fn }) => [fn.countAll().as("tables"), fn.sum("bots_only").as("botsOnly")])
        // Spelled out as in the partial index, which bound values would not match.
        .where(sql<boolean>`status in ('open', 'playing')`);
      if (creator !== undefined) active = active.where("creator", "=", creator);
      const { tables, botsOnly } = await active.executeTakeFirstOrThrow();
      return { tables: Number(tables), botsOnly: Number(botsOnly) };
    },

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

function entryOf({ seq, at, kind, event, receipt }: Omit<EntryRow, "table_id">): StoredEntry {
  const parsed = JSON.parse(event) as object;
  if (receipt === null) return { seq, at, kind, event: parsed };
  return { seq, at, kind, event: parsed, receipt: JSON.parse(receipt) as Receipt };
}

function summaryOf(row: SummaryRow): Summary {
  return {
    table: row.table_id,
    game: row.game,
    status: row.status,
    listed: row.listed === 1,
    since: row.since,
    creator: row.creator,
    botsOnly: row.bots_only === 1,
    members: JSON.parse(row.members) as string[],
    details: JSON.parse(row.details) as object,
  };
}
