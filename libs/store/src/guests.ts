import { sql } from "kysely";
import type { Db, GuestRow } from "./schema";
import type { Guest, Guests, Marks, Notebooks } from "./store";
import { parseStored } from "./unavailable";

export function guestsOf(db: Db): Guests {
  return {
    async create({ id, name, bot }, tokenHash, visit) {
      await db.transaction().execute(async (tx) => {
        await tx
          .insertInto("guests")
          .values({ id, name: JSON.stringify(name), bot: bot ? 1 : 0 })
          .execute();
        await tx.insertInto("tokens").values({ hash: tokenHash, guest: id }).execute();
        if (visit)
          await tx
            .insertInto("visits")
            .values({ guest: id, ...visit })
            .execute();
      });
    },

    byToken: (tokenHash) => byToken(db, tokenHash),

    async byId(guest) {
      const row = await db
        .selectFrom("guests")
        .selectAll()
        .where("id", "=", guest)
        .executeTakeFirst();
      return row && guestOf(row);
    },

    lastVisit: (guest) =>
      db
        .selectFrom("visits")
        .select(["at", "address"])
        .where("guest", "=", guest)
        .executeTakeFirst(),

    async noteVisit(guest, { at, address }) {
      // Through the guest's row, so that a late note cannot outlive their erasure.
      await sql`insert into visits select id, ${at}, ${address} from guests where id = ${guest}
        on conflict (guest) do update set at = excluded.at, address = excluded.address`.execute(db);
    },

    async rename(guest, name) {
      await db
        .updateTable("guests")
        .set("name", JSON.stringify(name))
        .where("id", "=", guest)
        .execute();
    },

    async offerTransfer(guest, codeHash, expiresAt) {
      const offer = { code_hash: codeHash, expires_at: expiresAt };
      await db
        .insertInto("transfers")
        .values({ guest, ...offer })
        .onConflict((earlier) => earlier.column("guest").doUpdateSet(offer))
        .execute();
    },

    async transferExpiry(guest) {
      const offer = await db
        .selectFrom("transfers")
        .select("expires_at")
        .where("guest", "=", guest)
        .executeTakeFirst();
      return offer?.expires_at;
    },

    async byTransfer(codeHash, now) {
      const row = await db
        .selectFrom("transfers")
        .innerJoin("guests", "guests.id", "transfers.guest")
        .selectAll("guests")
        .where("code_hash", "=", codeHash)
        .where("expires_at", ">", now)
        .executeTakeFirst();
      return row && guestOf(row);
    },

    claimTransfer(codeHash, tokenHash, now) {
      return db.transaction().execute(async (tx) => {
        const offer = await tx
          .deleteFrom("transfers")
          .where("code_hash", "=", codeHash)
          .where("expires_at", ">", now)
          .returning("guest")
          .executeTakeFirst();
        if (!offer) return undefined;
        await tx.insertInto("tokens").values({ hash: tokenHash, guest: offer.guest }).execute();
        return byToken(tx, tokenHash);
      });
    },
  };
}

export async function byToken(db: Db, tokenHash: string): Promise<Guest | undefined> {
  const row = await db
    .selectFrom("tokens")
    .innerJoin("guests", "guests.id", "tokens.guest")
    .selectAll("guests")
    .where("hash", "=", tokenHash)
    .executeTakeFirst();
  return row && guestOf(row);
}

/** A damaged name costs its guest only the name. */
export function nameOf(stored: GuestRow["name"]): string {
  return (parseStored(stored) ?? "Guest") as string;
}

export function guestOf({ id, name, bot }: GuestRow): Guest {
  return { id, name: nameOf(name), bot: bot === 1 };
}

export function notebooksOf(db: Db): Notebooks {
  return {
    async read(table, guest) {
      const row = await db
        .selectFrom("notebooks")
        .select("marks")
        .where("table_id", "=", table)
        .where("guest", "=", guest)
        .executeTakeFirst();
      return ((row && parseStored(row.marks)) ?? {}) as Marks;
    },

    async write(table, guest, marks) {
      const page = { marks: JSON.stringify(marks) };
      await db
        .insertInto("notebooks")
        .values({ table_id: table, guest, ...page })
        .onConflict((earlier) => earlier.columns(["table_id", "guest"]).doUpdateSet(page))
        .execute();
    },
  };
}
