import { type Kysely, type Migration, sql } from "kysely";
import { indexParticipants } from "../participants";
import type { Db, Dialect } from "../schema";

// A group of changes and their notices in one round trip. It mirrors sqlite/commit.ts.
const COMMIT = `create or replace function parlour_commit(node text, changes jsonb) returns boolean[]
  language plpgsql as $$
  declare
    change record;
    made boolean[] := '{}';
  begin
    for change in select * from jsonb_to_recordset(changes) as fields(
      "table" text, expected integer, "dueAt" double precision,
      entries jsonb, summary jsonb, listings jsonb, participants jsonb, rewrites jsonb
    ) loop
      if change.expected = 0 and change.entries <> '[]' then
        insert into streams
          values (change.table, jsonb_array_length(change.entries), change."dueAt")
          on conflict do nothing;
      else
        update streams
          set version = version + jsonb_array_length(change.entries), due_at = change."dueAt"
          where table_id = change.table and version = change.expected;
      end if;
      made := made || found;
      continue when not found;

      if change.entries <> '[]' then
        insert into entries select * from jsonb_populate_recordset(null::entries, change.entries);
        perform parlour_notify(node, 'entries', change.table);
      end if;
      if change.participants is not null then
        insert into participants
          select jsonb_array_elements_text(change.participants), change.table on conflict do nothing;
      end if;
      if change.rewrites is not null then
        update entries set event = rewrite.event
          from jsonb_to_recordset(change.rewrites) as rewrite(seq integer, event text)
          where table_id = change.table and entries.seq = rewrite.seq;
      end if;
      if change.summary is not null then
        delete from summaries where table_id = change.table;
        insert into summaries select * from jsonb_populate_record(null::summaries, change.summary);
        delete from listings where table_id = change.table;
        insert into listings select * from jsonb_populate_recordset(null::listings, change.listings);
      end if;
    end loop;
    return made;
  end
  $$`;

/** What it takes to share a server fairly, keep order on it, and delete from it. */
export function order(dialect: Dialect): Migration {
  const id = dialect === "postgres" ? `text collate "C" not null` : "text not null";
  const time = "double precision";
  const clustered = dialect === "sqlite" ? "without rowid" : "";

  const statements = [
    `create table participants (guest ${id}, table_id ${id}, primary key (guest, table_id))
      ${clustered}`,
    `create index participants_of_table on participants (table_id)`,
    `create table table_addresses (table_id ${id} primary key, address ${id}) ${clustered}`,
    `create index table_addresses_address on table_addresses (address)`,
    `create table visits (guest ${id} primary key, at ${time} not null, address text) ${clustered}`,
    `create table erasures (guest ${id} primary key, is_done integer not null) ${clustered}`,
    `create index notebooks_of_guest on notebooks (guest)`,
    `create index tokens_of_guest on tokens (guest)`,
    `create table reports (
      table_id ${id}, seq integer not null, reporter ${id}, at ${time} not null,
      primary key (table_id, seq, reporter)
    ) ${clustered}`,
    `create table bans (
      kind ${id}, subject ${id}, until ${time}, primary key (kind, subject)
    ) ${clustered}`,
    `create table operator_keys (hash ${id} primary key, expires_at ${time} not null) ${clustered}`,
    `create table revocations (id integer primary key, about text not null, guest text)`,
    ...(dialect === "postgres"
      ? [
          COMMIT,
          `create unlogged table sightings (
            table_id text not null, guest text not null, at ${time} not null,
            primary key (table_id, guest)
          )`,
        ]
      : []),
  ];

  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
      await indexParticipants(db as unknown as Db);
    },
  };
}
