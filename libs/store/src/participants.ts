// What format 1 kept no index of. Rows are matched and not parsed, so that a damaged one cannot stop an upgrade.
import { playerAudience, type Db, type EntryRow } from "./schema";
import { entryBatches } from "./streams";

const guestIn = (event: string): string | undefined => /"guest":"(\w+)"/.exec(event)?.[1];

/** Finds who took part in each table, and who played each game that is over. */
export async function indexParticipants(db: Db): Promise<void> {
  for await (const rows of entryBatches(db, "table")) {
    const found = rows.flatMap(({ table_id, event }) => {
      const guest = guestIn(event);
      return guest === undefined ? [] : { guest, table_id };
    });
    if (found.length === 0) continue;
    await db
      .insertInto("participants")
      .values(found)
      .onConflict((known) => known.doNothing())
      .execute();
    await listPlayers(db, rows);
  }
}

async function listPlayers(db: Db, rows: readonly EntryRow[]): Promise<void> {
  const played = await db
    .selectFrom("summaries")
    .select(["table_id", "game", "status", "since", "details"])
    .where("table_id", "in", [...new Set(rows.map((row) => row.table_id))])
    .where("status", "in", ["finished", "abandoned"])
    .where("details", "like", '%"dealt":true%')
    .execute();
  const summaries = new Map(played.map((summary) => [summary.table_id, summary]));
  const listings = rows.flatMap(({ table_id, event }) => {
    const summary = summaries.get(table_id);
    const guest = event.includes('"type":"sat"') && guestIn(event);
    const seat = /"seat":"(\w+)"/.exec(event)?.[1];
    if (!guest || !summary?.details.includes(`"id":"${seat}"`)) return [];
    const { game, status, since } = summary;
    return { table_id, audience: playerAudience(guest), game, status, since };
  });
  if (listings.length === 0) return;
  await db
    .insertInto("listings")
    .values(listings)
    .onConflict((known) => known.doNothing())
    .execute();
}
