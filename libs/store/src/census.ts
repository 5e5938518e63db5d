import type { Db } from "./schema";
import { entryBatches, entryOf } from "./streams";

/** How much a store holds. */
export interface Census {
  readonly tables: number;
  readonly entries: number;
  readonly guests: number;
  readonly notebooks: number;
  /** The tables that lack an entry, or have one that cannot be read. */
  readonly damaged: readonly string[];
}

export async function takeCensus(db: Db): Promise<Census> {
  async function count(table: "streams" | "entries" | "guests" | "notebooks"): Promise<number> {
    const row = await db
      .selectFrom(table)
      .select(({ fn }) => fn.countAll().as("count"))
      .executeTakeFirstOrThrow();
    return Number(row.count);
  }
  return {
    tables: await count("streams"),
    entries: await count("entries"),
    guests: await count("guests"),
    notebooks: await count("notebooks"),
    damaged: [...new Set([...(await incomplete(db)), ...(await unreadable(db))])].sort(),
  };
}

async function incomplete(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom("streams")
    .select("table_id")
    .where("version", "<>", (query) =>
      query
        .selectFrom("entries")
        .select(({ fn }) => fn.countAll<number>().as("count"))
        .whereRef("entries.table_id", "=", "streams.table_id")
        .whereRef("seq", "<=", "version"),
    )
    .execute();
  return rows.map((row) => row.table_id);
}

async function unreadable(db: Db): Promise<Set<string>> {
  const tables = new Set<string>();
  for await (const rows of entryBatches(db)) {
    for (const row of rows) if (!entryOf(row)) tables.add(row.table_id);
  }
  return tables;
}
