import { type Kysely, type Migration, sql } from "kysely";
import type { Dialect } from "../schema";

// Takes what `parlour_commit` gives, and hands it on. It mirrors sqlite/commit.ts.
const QUEUE = `create or replace function parlour_queue_pushes(made boolean[], pushes jsonb)
  returns boolean[] language plpgsql as $$
  begin
    insert into push_outbox (subscription, table_id, kind, seq, due_at)
      select id, push.table, kind, seq, "dueAt"
      from jsonb_to_recordset(pushes) as push(
        change integer, guest text, "table" text, kind text, seq integer, "dueAt" double precision
      ) join push_subscriptions using (guest)
      where made[change]
    on conflict (subscription, table_id, kind) do update
      set seq = excluded.seq, due_at = excluded.due_at, looks = 0, failures = 0;
    return made;
  end
  $$`;

/** Web Push: the server's keys, its guests' browsers, and the notices that wait for them. */
export function notices(dialect: Dialect): Migration {
  const id = dialect === "postgres" ? `text collate "C" not null` : "text not null";
  const time = "double precision";
  const clustered = dialect === "sqlite" ? "without rowid" : "";

  const statements = [
    `create table push_keys (
      id integer primary key, public_key text not null, private_key text not null
    )`,
    `create table push_subscriptions (
      id ${id} primary key, guest ${id}, endpoint ${id} unique,
      p256dh text not null, auth text not null, language text not null, at ${time} not null
    )`,
    `create index push_subscriptions_of_guest on push_subscriptions (guest)`,
    `create table push_outbox (
      subscription ${id}, table_id ${id}, kind ${id}, seq integer not null, due_at ${time},
      looks integer not null default 0, failures integer not null default 0,
      sent_at ${time}, sent_move integer,
      primary key (subscription, table_id, kind)
    ) ${clustered}`,
    `create index push_outbox_due on push_outbox (due_at) where due_at is not null`,
    `create index push_outbox_of_table on push_outbox (table_id)`,
    ...(dialect === "postgres" ? [QUEUE] : []),
  ];

  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}
