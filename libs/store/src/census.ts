import type { Db } from "./schema";
import { StoreUnavailable } from "./unavailable";

/** How much a store holds. */
export interface Census {
  readonly tables: number;
  readonly entries: number;
  readonly guests: number;
  readonly notebooks: number;
}

/** Counts a store's contents, and refuses it if any stream lacks an entry. */
export async function takeCensus(db: Db): Promise<Census> {
  const broken = await db
    .selectFrom("streams")
    .select("table_id")
    .where("version", "<>", (query) =>
      query
        .selectFrom("entries")
        .select(({ fn }) => fn.countAll<number>().as("count"))
        .whereRef("entries.table_id", "=", "streams.table_id")
        .whereRef("seq", "<=", "version"),
    )
    .limit(1)
    .executeTakeFirst();
  if (broken) {
    throw new StoreUnavailable(
      `The database is damaged: table ${broken.table_id} has lost entries. Restore it from a backup.`,
    );
  }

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
  };
}
