import { sql } from "kysely";
import type { Db, Dialect } from "./schema";
import type { Time } from "./store";

/** An entry that holds a name or a line. A report keeps no copy of it, so erasing it is enough. */
export interface Reported {
  readonly table: string;
  readonly seq: number;
}

export interface Ban {
  readonly kind: "guest" | "address";
  readonly subject: string;
  /** `null` is for good. */
  readonly until: Time | null;
}

/** Something that a node may still hold in memory, and must let go of. */
export interface Revocation {
  readonly id: number;
  readonly about: "guest" | "devices" | "bans" | "tables";
  readonly guest: string | null;
}

export interface Moderation {
  /** A guest's second report of one entry changes nothing. */
  report(entry: Reported, reporter: string, at: Time): Promise<void>;
  /** The most reported first, and then the newest. */
  reports(limit: number): Promise<(Reported & { count: number; at: Time })[]>;
  dismiss(entry: Reported): Promise<void>;
  ban(ban: Ban): Promise<void>;
  liftBan(kind: Ban["kind"], subject: string): Promise<void>;
  bans(): Promise<Ban[]>;
  addOperatorKey(hash: string, expiresAt: Time): Promise<void>;
  isOperatorKey(hash: string, now: Time): Promise<boolean>;
  revokeOperatorKeys(): Promise<void>;
  /** In the order of their commits, so that a node which reads on from its last misses none. */
  revocations(after: number): Promise<Revocation[]>;
  lastRevocation(): Promise<number>;
}

/** Makes a change, and tells every node of it in the same transaction. */
export type Revoking = (
  what: Omit<Revocation, "id">,
  change: (tx: Db) => Promise<unknown>,
) => Promise<void>;

export function revokingIn(db: Db, dialect: Dialect): Revoking {
  return (what, change) =>
    db.transaction().execute(async (tx) => {
      if (dialect === "postgres") await sql`lock table revocations in exclusive mode`.execute(tx);
      const id = sql<number>`(select coalesce(max(id), 0) + 1 from revocations)`;
      await tx
        .insertInto("revocations")
        .values({ id, ...what })
        .execute();
      await change(tx);
    });
}

export function moderationOf(db: Db, revoking: Revoking): Moderation {
  const bansChanged = { about: "bans", guest: null } as const;
  return {
    async report({ table, seq }, reporter, at) {
      await db
        .insertInto("reports")
        .values({ table_id: table, seq, reporter, at })
        .onConflict((earlier) => earlier.doNothing())
        .execute();
    },

    async reports(limit) {
      const rows = await db
        .selectFrom("reports")
        .select(({ fn }) => [
          "table_id",
          "seq",
          fn.countAll().as("count"),
          fn.max("at").as("latest"),
        ])
        .groupBy(["table_id", "seq"])
        .orderBy("count", "desc")
        .orderBy("latest", "desc")
        .limit(limit)
        .execute();
      return rows.map(({ table_id, seq, count, latest }) => ({
        table: table_id,
        seq,
        count: Number(count),
        at: latest,
      }));
    },

    async dismiss({ table, seq }) {
      await db.deleteFrom("reports").where("table_id", "=", table).where("seq", "=", seq).execute();
    },

    ban: (ban) =>
      revoking(bansChanged, (tx) =>
        tx
          .insertInto("bans")
          .values(ban)
          .onConflict((earlier) =>
            earlier.columns(["kind", "subject"]).doUpdateSet({ until: ban.until }),
          )
          .execute(),
      ),

    liftBan: (kind, subject) =>
      revoking(bansChanged, (tx) =>
        tx.deleteFrom("bans").where("kind", "=", kind).where("subject", "=", subject).execute(),
      ),

    bans: () => db.selectFrom("bans").selectAll().orderBy("kind").orderBy("subject").execute(),

    async addOperatorKey(hash, expiresAt) {
      await db.insertInto("operator_keys").values({ hash, expires_at: expiresAt }).execute();
    },

    async isOperatorKey(hash, now) {
      const keys = db.selectFrom("operator_keys").select("hash").where("hash", "=", hash);
      return (await keys.where("expires_at", ">", now).executeTakeFirst()) !== undefined;
    },

    async revokeOperatorKeys() {
      await db.deleteFrom("operator_keys").execute();
    },

    revocations: (after) =>
      db.selectFrom("revocations").selectAll().where("id", ">", after).orderBy("id").execute(),

    async lastRevocation() {
      const newest = db.selectFrom("revocations").select("id").orderBy("id", "desc").limit(1);
      return (await newest.executeTakeFirst())?.id ?? 0;
    },
  };
}
