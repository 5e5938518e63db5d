import type { Db } from "./schema";
import type { Guest, Guests, Marks, Notebooks } from "./store";

export function guestsOf(db: Db): Guests {
  return {
    async create({ id, name, bot }, tokenHash) {
      await db.transaction().execute(async (tx) => {
        await tx
          .insertInto("guests")
          .values({ id, name: JSON.stringify(name), bot: bot ? 1 : 0 })
          .execute();
        await tx.insertInto("tokens").values({ hash: tokenHash, guest: id }).execute();
      });
    },

    byToken: (tokenHash) => byToken(db, tokenHash),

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

async function byToken(db: Db, tokenHash: string): Promise<Guest | undefined> {
  const row = await db
    .selectFrom("tokens")
    .innerJoin("guests", "guests.id", "tokens.guest")
    .selectAll("guests")
    .where("hash", "=", tokenHash)
    .executeTakeFirst();
  return row && { id: row.id, name: JSON.parse(row.name) as string, bot: row.bot === 1 };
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
      return row ? (JSON.parse(row.marks) as Marks) : {};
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
