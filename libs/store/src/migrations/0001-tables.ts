import { type Kysely, type Migration, sql } from "kysely";
import type { Dialect } from "../schema";

export function tables(dialect: Dialect): Migration {
  // Ids sort by their bytes in both databases, so a page ends at the same row in either.
  const id = dialect === "postgres" ? `text collate "C" not null` : "text not null";
  // Holds any JavaScript number, and is read back as one.
  const time = "double precision";
  // Rows lie in key order, so a stream is read from neighbouring pages. Not so `streams`, whose
  // order of arrival keeps the tables in play on a few pages that one commit shares.
  const clustered = dialect === "sqlite" ? "without rowid" : "";

  const statements = [
    `create table streams (table_id ${id} primary key, version integer not null, due_at ${time})`,
    `create index streams_due on streams (due_at) where due_at is not null`,
    `create table entries (
      table_id ${id}, seq integer not null, at ${time} not null, kind text not null,
      event text not null, receipt text, primary key (table_id, seq)
    ) ${clustered}`,
    `create table summaries (
      table_id ${id} primary key, game text not null, status text not null,
      listed integer not null, since ${time} not null, creator ${id}, bots_only integer not null,
      members text not null, details text not null
    )`,
    `create index summaries_active on summaries (creator, bots_only)
      where status in ('open', 'playing')`,
    `create table listings (
      table_id ${id}, audience ${id}, game text not null, status text not null,
      since ${time} not null, primary key (table_id, audience)
    ) ${clustered}`,
    `create index listings_newest on listings (audience, status, since, table_id)`,
    `create index listings_newest_of_game on listings (audience, game, status, since, table_id)`,
    `create table guests (id ${id} primary key, name text not null, bot integer not null)
      ${clustered}`,
    `create table tokens (hash ${id} primary key, guest ${id}) ${clustered}`,
    `create table transfers (
      guest ${id} primary key, code_hash ${id} unique, expires_at ${time} not null
    ) ${clustered}`,
    `create table notebooks (
      table_id ${id}, guest ${id}, marks text not null, primary key (table_id, guest)
    )`,
  ];

  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}
