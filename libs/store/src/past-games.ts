import { z } from "zod";
import { resultRows } from "./change";
import type { Result } from "./results";
import type { Db } from "./schema";
import { parseStored } from "./unavailable";

const BATCH = 200;

const details = z.object({
  seats: z.array(
    z.object({ id: z.string(), bot: z.string().optional(), standIn: z.string().optional() }),
  ),
  winners: z.array(z.int()),
});
const sat = z.object({ type: z.literal("sat"), seat: z.string(), guest: z.string() });

/** Gives results to the games of format 1, which kept none. A damaged game is passed over. */
export async function countPastGames(db: Db): Promise<void> {
  const finished = db
    .selectFrom("summaries")
    .select(["table_id", "game", "since", "details"])
    .where("status", "=", "finished")
    .orderBy("table_id")
    .limit(BATCH);
  let games = await finished.execute();
  for (let last; (last = games.at(-1));) {
    const guests = await guestsBySeat(
      db,
      games.map(({ table_id }) => table_id),
    );
    const rows = games.flatMap(({ table_id, game, since, details: stored }) => {
      const { seats = [], winners = [] } = details.safeParse(parseStored(stored)).data ?? {};
      const placings = seats.map(({ id, bot, standIn }, seat): Result["seats"][number] => {
        const guest = guests.get(`${table_id} ${id}`) ?? null;
        const forfeit = standIn === "left" ? "left" : null;
        const won = !forfeit && winners.includes(seat);
        const place = forfeit ? seats.length : won ? 1 : winners.length + 1;
        return { guest, bot: bot ?? null, place, won, forfeit };
      });
      if (placings.every(({ guest }) => guest === null)) return [];
      return resultRows(table_id, { game, at: since, isRated: false, seats: placings });
    });
    if (rows.length > 0) await db.insertInto("results").values(rows).execute();
    games = await finished.where("table_id", ">", last.table_id).execute();
  }
}

async function guestsBySeat(db: Db, tables: readonly string[]): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom("entries")
    .select(["table_id", "event"])
    .where("table_id", "in", tables)
    .where("kind", "=", "table")
    .execute();
  return new Map(
    rows.flatMap(({ table_id, event }) => {
      const { data } = sat.safeParse(parseStored(event));
      return data ? [[`${table_id} ${data.seat}`, data.guest]] : [];
    }),
  );
}
