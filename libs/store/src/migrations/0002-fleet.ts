import { type Kysely, type Migration, sql } from "kysely";
import type { Dialect } from "../schema";

/** What nodes that share a PostgreSQL database need besides the tables. */
const statements = [
  // Unlogged: who is connected is not worth a sync, and the nodes say it again after a crash.
  `create unlogged table nodes (id text primary key, seen_at timestamptz not null)`,
  `create unlogged table attendance (
    table_id text not null, node text not null references nodes on delete cascade,
    here text not null, watching integer not null, primary key (table_id, node)
  )`,
  `create index attendance_of_node on attendance (node)`,

  `create function parlour_notify(node text, about text, table_id text) returns void
  language sql as $$
    select pg_notify('parlour', json_build_object('node', node, 'about', about, 'table', table_id)::text)
  $$`,

  // A group of changes and their notices in one round trip. It mirrors sqlite/commit.ts.
  `create function parlour_commit(node text, changes jsonb) returns boolean[]
  language plpgsql as $$
  declare
    change record;
    made boolean[] := '{}';
  begin
    for change in select * from jsonb_to_recordset(changes) as fields(
      "table" text, expected integer, "dueAt" double precision,
      entries jsonb, summary jsonb, listings jsonb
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
      if change.summary is not null then
        delete from summaries where table_id = change.table;
        insert into summaries select * from jsonb_populate_record(null::summaries, change.summary);
        delete from listings where table_id = change.table;
        insert into listings select * from jsonb_populate_recordset(null::listings, change.listings);
      end if;
    end loop;
    return made;
  end
  $$`,
];

export function fleet(dialect: Dialect): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      if (dialect !== "postgres") return;
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}
