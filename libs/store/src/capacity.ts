import { sql } from "kysely";
import { PLAYERS, type Db } from "./schema";

export interface TableCount {
  readonly tables: number;
  /** Those in play in which bots play every seat, as stand-ins or not. */
  readonly botsOnly: number;
}

/** Counts the tables that are open or in play. The cost of a count ignores past games. */
export interface Capacity {
  ofGuest(creator: string): Promise<TableCount>;
  ofAddress(address: string): Promise<TableCount>;
  /** No address adds more than `botShare` to `botsOnly`, as stand-ins come without asking. */
  ofServer(botShare: number): Promise<TableCount>;
  /** Counts a table against an address, for as long as it is not over. */
  charge(table: string, address: string): Promise<void>;
  /** The longest-idle table with no person's seat or, for `tables`, waiting room too. */
  idlest(kind: keyof TableCount): Promise<string | undefined>;
  /** Runs a task while no other node runs one, so that what it counts stays true. */
  alone<Result>(task: () => Promise<Result>): Promise<Result>;
}

// Spelled out as in the partial index, which bound values would not match.
export const IS_ACTIVE = sql<boolean>`status in ('open', 'playing')`;
const BOTS_ONLY = sql<number | string>`count(nullif(bots_only, 0))`;

export function capacityOf(db: Db, alone: Capacity["alone"]): Capacity {
  const active = db.selectFrom("summaries").where(IS_ACTIVE);
  const counted = active.select(({ fn }) => [fn.countAll().as("tables"), BOTS_ONLY.as("botsOnly")]);
  const countOf = (row: Record<keyof TableCount, unknown>): TableCount => ({
    tables: Number(row.tables),
    botsOnly: Number(row.botsOnly),
  });

  return {
    alone,

    async ofGuest(creator) {
      return countOf(await counted.where("creator", "=", creator).executeTakeFirstOrThrow());
    },

    async ofAddress(address) {
      const own = db
        .selectFrom("table_addresses")
        .select("table_id")
        .where("address", "=", address);
      return countOf(await counted.where("table_id", "in", own).executeTakeFirstOrThrow());
    },

    async ofServer(botShare) {
      const all = countOf(await counted.executeTakeFirstOrThrow());
      if (all.botsOnly <= botShare) return all;
      const greedy = await active
        .innerJoin("table_addresses", "table_addresses.table_id", "summaries.table_id")
        .select(BOTS_ONLY.as("count"))
        .where("bots_only", "<>", 0)
        .groupBy("address")
        .having(BOTS_ONLY, ">", botShare)
        .execute();
      const excess = greedy.reduce((sum, { count }) => sum + Number(count) - botShare, 0);
      return { ...all, botsOnly: all.botsOnly - excess };
    },

    async charge(table, address) {
      await db
        .insertInto("table_addresses")
        .values({ table_id: table, address })
        .onConflict((earlier) => earlier.column("table_id").doUpdateSet({ address }))
        .execute();
    },

    async idlest(kind) {
      const row = await active
        .innerJoin("streams", "streams.table_id", "summaries.table_id")
        .innerJoin("entries", (join) =>
          join.onRef("entries.table_id", "=", "streams.table_id").onRef("seq", "=", "version"),
        )
        .select("summaries.table_id")
        // A damaged table has been set aside, and cannot be closed.
        .where("due_at", "is not", null)
        .where((eb) =>
          eb.or([
            eb("bots_only", "=", PLAYERS.bots),
            ...(kind === "tables" ? [eb("status", "=", "open")] : []),
          ]),
        )
        .orderBy("entries.at")
        .limit(1)
        .executeTakeFirst();
      return row?.table_id;
    },
  };
}
