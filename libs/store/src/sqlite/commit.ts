import type { Database } from "better-sqlite3";
import type { Change } from "../change";
import type { Commit } from "../group-commit";

/**
 * Every move comes this way, so its statements are prepared once and bypass the query builder.
 * They share the builder's connection safely: its transactions wait for nothing but their own
 * queries, so none is ever open on the later turn of the event loop when a group commits.
 */
export function sqliteCommit(sqlite: Database): Commit {
  const begin = sqlite.prepare("insert into streams values (?, ?, ?) on conflict do nothing");
  const advance = sqlite.prepare(
    "update streams set version = ?, due_at = ? where table_id = ? and version = ?",
  );
  const addEntry = sqlite.prepare("insert into entries values (?, ?, ?, ?, ?, ?)");
  const rewrite = sqlite.prepare("update entries set event = ? where table_id = ? and seq = ?");
  const join = sqlite.prepare("insert into participants values (?, ?) on conflict do nothing");
  const summarise = sqlite.prepare(
    `replace into summaries
     values (@table_id, @game, @status, @listed, @since, @creator, @bots_only, @members, @details)`,
  );
  const unlist = sqlite.prepare("delete from listings where table_id = ?");
  const list = sqlite.prepare(
    "insert into listings values (@table_id, @audience, @game, @status, @since)",
  );
  const isSubscribed = sqlite.prepare("select 1 from push_subscriptions where guest = ?").pluck();
  const queue = sqlite.prepare(
    `insert into push_outbox (subscription, table_id, kind, seq, due_at)
       select id, @table, @kind, @seq, @dueAt from push_subscriptions where guest = @guest
     on conflict do update set seq = excluded.seq, due_at = excluded.due_at, looks = 0, failures = 0`,
  );
  const keep = sqlite.prepare(
    `insert into results (table_id, seat, game, at, guest, bot, place, won, forfeit, is_rated)
     values (@table_id, @seat, @game, @at, @guest, @bot, @place, @won, @forfeit, @is_rated)
     on conflict do nothing`,
  );

  function make(change: Change): boolean {
    const { table, expected, dueAt, entries, summary, listings = [] } = change;
    const version = expected + entries.length;
    const head =
      expected === 0 && version > 0
        ? begin.run(table, version, dueAt)
        : advance.run(version, dueAt, table, expected);
    if (head.changes === 0) return false;

    for (const { seq, at, kind, event, receipt } of entries) {
      addEntry.run(table, seq, at, kind, event, receipt);
    }
    for (const guest of change.participants ?? []) join.run(guest, table);
    for (const { seq, event } of change.rewrites ?? []) rewrite.run(event, table, seq);
    for (const push of change.pushes ?? []) if (isSubscribed.get(push.guest)) queue.run(push);
    for (const result of change.results ?? []) keep.run(result);
    if (summary) {
      summarise.run(summary);
      unlist.run(table);
      for (const listing of listings) list.run(listing);
    }
    return true;
  }

  return sqlite.transaction((changes: readonly Change[]) => changes.map(make));
}
