import { sql } from "kysely";
import type { Db, Dialect } from "./schema";
import type { Push, Time } from "./store";

export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** One browser of a guest's. */
export interface PushSubscription {
  readonly id: string;
  readonly guest: string;
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly language: string;
  /** The hash of its token, so that signing out ends it. */
  readonly device: string;
  /** When the browser last confirmed it. */
  readonly at: Time;
}

/** How far a push has come. */
export interface PushProgress {
  /** When to look at it again; `null` once it is sent or given up. */
  readonly dueAt: Time | null;
  /** How often its guest was found at the table. */
  readonly looks: number;
  readonly failures: number;
  /** The last of its kind that this browser was sent about this table, and the game's last move then. */
  readonly sent: { readonly at: Time; readonly move: number } | undefined;
}

/** A push on its way to one browser. One node holds it, until `dueAt`. */
export interface ClaimedPush extends Push, PushProgress {
  readonly dueAt: Time;
  readonly subscription: PushSubscription;
}

export interface Pushes {
  /** The server's keys. The first that are ever offered are kept. */
  keys(offered: PushKeys): Promise<PushKeys>;
  /** The most recently confirmed comes first. */
  subscriptionsOf(guest: string): Promise<PushSubscription[]>;
  /** Replaces whatever has this endpoint, whoever's it was. Does nothing for an erased guest. */
  subscribe(subscription: PushSubscription, pushes: readonly Omit<Push, "guest">[]): Promise<void>;
  unsubscribe(id: string): Promise<void>;
  /** Takes pushes that are due. No other caller gets them before `until`. */
  claim(now: Time, until: Time, limit: number): Promise<ClaimedPush[]>;
  /** Notes what became of a claimed push. A newer one that has taken its place stays due. */
  settle(push: ClaimedPush, progress: PushProgress): Promise<void>;
  /** Forgets the pushes that are done, unless they were sent since `time`. */
  expire(time: Time): Promise<void>;
}

export function pushesOf(db: Db, dialect: Dialect): Pushes {
  return {
    async keys({ publicKey, privateKey }) {
      const kept = db
        .selectFrom("push_keys")
        .select(["public_key as publicKey", "private_key as privateKey"]);
      // Read first, so that a server can start on a full disk.
      const earlier = await kept.executeTakeFirst();
      if (earlier) return earlier;
      await db
        .insertInto("push_keys")
        .values({ id: 1, public_key: publicKey, private_key: privateKey })
        .onConflict((another) => another.doNothing())
        .execute();
      return kept.executeTakeFirstOrThrow();
    },

    subscriptionsOf: (guest) =>
      db
        .selectFrom("push_subscriptions")
        .selectAll()
        .where("guest", "=", guest)
        .orderBy("at", "desc")
        .orderBy("id")
        .execute(),

    subscribe: ({ id, guest, endpoint, p256dh, auth, language, at, device }, pushes) =>
      db.transaction().execute(async (tx) => {
        // Through the guest's row, so that a late call cannot outlive their erasure.
        await sql`insert into push_subscriptions
          select ${id}, id, ${endpoint}, ${p256dh}, ${auth}, ${language}, ${at}, ${device}
            from guests where id = ${guest} ${sql.raw(dialect === "postgres" ? "for key share" : "")}
          on conflict (endpoint) do update set id = excluded.id, guest = excluded.guest,
            p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language,
            at = excluded.at, device = excluded.device`.execute(tx);
        if (pushes.length === 0) return;
        const rows = pushes.map(({ table, kind, seq, dueAt }) => ({
          subscription: id,
          table_id: table,
          kind,
          seq,
          due_at: dueAt,
        }));
        await tx
          .insertInto("push_outbox")
          .values(rows)
          .onConflict((earlier) => earlier.doNothing())
          .execute();
      }),

    async unsubscribe(id) {
      await db.deleteFrom("push_subscriptions").where("id", "=", id).execute();
    },

    claim: (now, until, limit) => claim(db, dialect, now, until, limit),

    async settle(push, { dueAt, looks, failures, sent }) {
      const row = db
        .updateTable("push_outbox")
        .where("subscription", "=", push.subscription.id)
        .where("table_id", "=", push.table)
        .where("kind", "=", push.kind);
      // First, or a newer push could be judged as if this one had never gone.
      if (sent && sent !== push.sent) {
        await row.set({ sent_at: sent.at, sent_move: sent.move }).execute();
      }
      await row
        .where("seq", "=", push.seq)
        .where("due_at", "=", push.dueAt)
        .set({ due_at: dueAt, looks, failures })
        .execute();
    },

    async expire(time) {
      await sql`delete from push_outbox
        where (due_at is null and (sent_at is null or sent_at < ${time}))
          or subscription not in (select id from push_subscriptions)`.execute(db);
    },
  };
}

async function claim(
  db: Db,
  dialect: Dialect,
  now: Time,
  until: Time,
  limit: number,
): Promise<ClaimedPush[]> {
  const due = db
    .selectFrom("push_outbox")
    .select(["subscription", "table_id", "kind"])
    .where("due_at", "<=", now)
    .orderBy("due_at")
    .limit(limit);
  // Mostly nothing is due, and then nothing is written.
  if (!(await due.executeTakeFirst())) return [];

  // It never waits for a row, so it cannot deadlock with a commit.
  const taken = dialect === "postgres" ? due.forUpdate().skipLocked() : due;
  const rows = await db
    .updateTable("push_outbox")
    .set({ due_at: until })
    .where(sql<boolean>`(subscription, table_id, kind) in ${taken}`)
    .returningAll()
    .execute();
  if (rows.length === 0) return [];

  const ids = rows.map(({ subscription }) => subscription);
  const found = await db
    .selectFrom("push_subscriptions")
    .selectAll()
    .where("id", "in", ids)
    .execute();
  const subscriptions = new Map(found.map((each) => [each.id, each]));
  const gone = ids.filter((id) => !subscriptions.has(id));
  if (gone.length > 0)
    await db.deleteFrom("push_outbox").where("subscription", "in", gone).execute();

  return rows.flatMap(({ table_id: table, kind, seq, looks, failures, ...row }) => {
    const subscription = subscriptions.get(row.subscription);
    if (!subscription) return [];
    const sent = row.sent_at === null ? undefined : { at: row.sent_at, move: row.sent_move ?? 0 };
    const { guest } = subscription;
    return { guest, table, kind, seq, dueAt: until, looks, failures, sent, subscription };
  });
}
