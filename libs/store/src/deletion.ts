import { sql } from "kysely";
import { IS_ACTIVE } from "./capacity";
import type { Revoking } from "./moderation";
import type { Db, Schema } from "./schema";
import type { Time } from "./store";

export interface Deletion {
  /** Deletes a guest, with all that is theirs alone, and notes that their words are yet to go. */
  beginErasure(guest: string): Promise<void>;
  /** Guests whose words are yet to go, as after a crash. */
  unfinishedErasures(): Promise<string[]>;
  finishErasure(guest: string): Promise<void>;
  /** Clears deleted text out of the database's files. A large one waits for a call that `mayPause`. */
  scrub(mayPause: boolean): Promise<void>;
  /** Tables that have been over since before `time`, in the order of their ids. */
  readonly oldTables: (time: Time, after: string, limit: number) => Promise<string[]>;
  readonly deleteTables: (tables: readonly string[]) => Promise<void>;
  /** Guests not seen since `time`, not banned, with no result or key, and at no table but those `oldTables`. */
  readonly oldGuests: (time: Time, after: string, limit: number) => Promise<string[]>;
  readonly deleteGuests: (guests: readonly string[]) => Promise<void>;
  /** Forgets addresses and keys that are needed no longer. */
  expire(now: Time, addressesBefore: Time): Promise<void>;
}

/** Rewrites the files, if it can or must. Says whether all deleted text is now out of them. */
export type Scrub = (mayPause: boolean) => boolean;

const OF_A_TABLE = [
  "streams",
  "entries",
  "summaries",
  "listings",
  "notebooks",
  "guesses",
  "participants",
  "table_addresses",
  "reports",
  "push_outbox",
] as const satisfies (keyof Schema)[];

/** A node that is this far behind has been cut off for long enough to have been restarted. */
const KEPT_REVOCATIONS = 10_000;

async function deleteGuestsIn(tx: Db, guests: readonly string[]): Promise<void> {
  await tx.deleteFrom("guests").where("id", "in", guests).execute();
  for (const name of [
    "tokens",
    "transfers",
    "notebooks",
    "guesses",
    "visits",
    "push_subscriptions",
    "devices",
    "guest_keys",
    "leaderboard_members",
  ] as const) {
    await tx.deleteFrom(name).where("guest", "in", guests).execute();
  }
  // Results and ratings stay, under an id that leads nowhere: other people's follow from them.
  await tx.updateTable("ratings").set({ is_listed: 0 }).where("guest", "in", guests).execute();
}

export function deletionOf(db: Db, revoking: Revoking, scrub: Scrub): Deletion {
  const overSince = (time: Time) => sql<boolean>`(not ${IS_ACTIVE} and since < ${time})`;
  return {
    beginErasure: (guest) =>
      revoking({ about: "guest", guest }, async (tx) => {
        await deleteGuestsIn(tx, [guest]);
        await tx
          .insertInto("erasures")
          .values({ guest, is_done: 0 })
          .onConflict((earlier) => earlier.column("guest").doUpdateSet({ is_done: 0 }))
          .execute();
      }),

    async unfinishedErasures() {
      const rows = await db
        .selectFrom("erasures")
        .select("guest")
        .where("is_done", "=", 0)
        .execute();
      return rows.map(({ guest }) => guest);
    },

    async finishErasure(guest) {
      // A mark or a guess may have been written while the guest was being deleted.
      for (const name of ["notebooks", "guesses"] as const)
        await db.deleteFrom(name).where("guest", "=", guest).execute();
      await db.updateTable("erasures").set({ is_done: 1 }).where("guest", "=", guest).execute();
    },

    // It holds the connection, so that no transaction is open and no erasure finishes meanwhile.
    scrub: (mayPause) =>
      db.connection().execute(async (own) => {
        const done = own.selectFrom("erasures").select("guest").where("is_done", "=", 1);
        if (!(await done.limit(1).executeTakeFirst()) || !scrub(mayPause)) return;
        await own.deleteFrom("erasures").where("is_done", "=", 1).execute();
      }),

    async oldTables(time, after, limit) {
      const rows = await db
        .selectFrom("summaries")
        .select("table_id")
        .where("table_id", ">", after)
        .where(overSince(time))
        .orderBy("table_id")
        .limit(limit)
        .execute();
      return rows.map((row) => row.table_id);
    },

    deleteTables: (tables) =>
      revoking({ about: "tables", guest: null }, async (tx) => {
        for (const name of OF_A_TABLE)
          await tx.deleteFrom(name).where("table_id", "in", tables).execute();
      }),

    async oldGuests(time, after, limit) {
      const rows = await db
        .selectFrom("guests")
        .select("id")
        .where("id", ">", after)
        .where(
          sql<boolean>`not exists (select 1 from visits where guest = guests.id and at >= ${time})
            and not exists (select 1 from bans where kind = 'guest' and subject = guests.id)
            and not exists (select 1 from results where guest = guests.id)
            and not exists (select 1 from guest_keys where guest = guests.id)
            and not exists (
              select 1 from participants join summaries using (table_id)
              where guest = guests.id and not ${overSince(time)}
            )
            and not exists (
              select 1 from guesses join summaries using (table_id)
              where guest = guests.id and not ${overSince(time)}
            )`,
        )
        .orderBy("id")
        .limit(limit)
        .execute();
      return rows.map(({ id }) => id);
    },

    deleteGuests: (guests) =>
      revoking({ about: "guest", guest: null }, (tx) => deleteGuestsIn(tx, guests)),

    async expire(now, addressesBefore) {
      await db.deleteFrom("operator_keys").where("expires_at", "<=", now).execute();
      await db.deleteFrom("transfers").where("expires_at", "<=", now).execute();
      await db.deleteFrom("bans").where("until", "<=", now).execute();
      await db
        .updateTable("visits")
        .set({ address: null })
        .where("at", "<", addressesBefore)
        .where("address", "is not", null)
        .execute();
      await sql`delete from table_addresses where not exists (
        select 1 from summaries where summaries.table_id = table_addresses.table_id and ${IS_ACTIVE}
      )`.execute(db);
      await sql`delete from revocations
        where id < (select max(id) from revocations) - ${KEPT_REVOCATIONS}`.execute(db);
    },
  };
}
