import type { Db } from "./schema";
import { entryBatches } from "./streams";

/** Finds who took part in each table of format 1, which kept no index of them. */
export async function indexParticipants(db: Db): Promise<void> {
  for await (const rows of entryBatches(db, "table")) {
    // Matched and not parsed, so that a damaged row cannot stop an upgrade.
    const found = rows.flatMap(({ table_id, event }) => {
      const guest = /"guest":"(\w+)"/.exec(event)?.[1];
      return guest === undefined ? [] : { guest, table_id };
    });
    if (found.length === 0) continue;
    await db
      .insertInto("participants")
      .values(found)
      .onConflict((known) => known.doNothing())
      .execute();
  }
}
