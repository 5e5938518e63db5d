import { type Kysely, type Migration, sql } from "kysely";
import { countPastGames } from "../past-games";
import type { Db, Dialect } from "../schema";
import { SEEKS_COLUMNS } from "../seeks";

// Takes what `parlour_commit` gives, and hands it on. It mirrors sqlite/commit.ts.
const KEEP = `create or replace function parlour_keep_results(made boolean[], rows jsonb)
  returns boolean[] language plpgsql as $$
  begin
    insert into results
      select result.* from jsonb_array_elements(rows) as given,
        jsonb_populate_record(null::results, given) as result
      where made[(given->>'change')::integer]
    on conflict do nothing;
    return made;
  end
  $$`;

/** What outlives a table: results and ratings, a guest's devices and key, and who is seeking. */
export function results(dialect: Dialect): Migration {
  const maybeId = dialect === "postgres" ? `text collate "C"` : "text";
  const id = `${maybeId} not null`;
  const real = "double precision";
  const clustered = dialect === "sqlite" ? "without rowid" : "";

  const statements = [
    `create table results (
      table_id ${id}, seat integer not null, game text not null, at ${real} not null,
      guest ${maybeId}, bot text, place integer not null, won integer not null, forfeit text,
      is_rated integer not null,
      rated_as integer, mu_before ${real}, mu_after ${real}, rated_games integer,
      primary key (table_id, seat)
    ) ${clustered}`,
    `create index results_of_guest on results (guest, at, table_id)`,
    `create index results_in_order on results (rated_as, at, table_id)
      where is_rated = 1 and seat = 0`,
    `create table ratings (
      guest ${id}, game ${id}, mu ${real} not null, sigma ${real} not null, games integer not null,
      is_provisional integer not null, is_listed integer not null, primary key (guest, game)
    ) ${clustered}`,
    `create index ratings_best on ratings (game, is_provisional, mu desc, guest)
      where is_listed = 1`,
    `create table leaderboard_members (guest ${id} primary key) ${clustered}`,
    `create table devices (
      hash ${id} primary key, guest ${id}, browser text, system text,
      first_at ${real} not null, last_at ${real} not null
    ) ${clustered}`,
    `create index devices_of_guest on devices (guest)`,
    `create table guest_keys (guest ${id} primary key, hash ${id} unique, at ${real} not null)
      ${clustered}`,
    `alter table push_subscriptions add column device text not null default ''`,
    // SQLite has one node, which keeps its seekers in memory.
    ...(dialect === "postgres" ? [KEEP, `create table seeks (${SEEKS_COLUMNS})`] : []),
  ];

  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
      await countPastGames(db as unknown as Db);
    },
  };
}
