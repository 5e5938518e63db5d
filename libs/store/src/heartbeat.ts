import type { Db } from "./schema";
import type { Time } from "./store";
import { parseStored } from "./unavailable";

/** The last moment at which any node was working, and the stretches in which none was. */
export interface Beat {
  /** Missing in a store that holds nothing yet. */
  readonly at?: Time;
  readonly outages: readonly { readonly from: Time; readonly until: Time }[];
}

export interface Heartbeat {
  read(): Promise<Beat>;
  /** Says if it did: it does not if another node has written since `after` was read. */
  write(beat: Required<Beat>, after: Beat): Promise<boolean>;
}

export function heartbeatOf(db: Db): Heartbeat {
  return {
    async read() {
      const row = await db.selectFrom("heartbeat").selectAll().executeTakeFirst();
      if (row) {
        const outages = parseStored(row.outages);
        return { at: row.at, outages: Array.isArray(outages) ? (outages as Beat["outages"]) : [] };
      }
      // Format 1 kept no heartbeat, so its newest entry is its last sign of life.
      const newest = db.selectFrom("entries").select(({ fn }) => fn.max("at").as("at"));
      return { at: (await newest.executeTakeFirst())?.at ?? undefined, outages: [] };
    },

    async write({ at, outages }, after) {
      const row = { at, outages: JSON.stringify(outages) };
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("heartbeat")
        .values({ id: 1, ...row })
        .onConflict((conflict) =>
          conflict
            .column("id")
            .doUpdateSet(row)
            .where("heartbeat.at", "=", after.at ?? -1),
        )
        .executeTakeFirst();
      return Boolean(numInsertedOrUpdatedRows);
    },
  };
}
