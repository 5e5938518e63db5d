import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { createStore } from "../create-store";
import type { Commit } from "../group-commit";
import { lockingIn } from "../locks";
import type { Db } from "../schema";
import type { Store } from "../store";
import { NodeAttendance } from "./attendance";
import { connectPostgres, explain } from "./connect";
import { LISTENER_NAME, Notices } from "./notices";
import { TIMINGS, type Timings } from "./pool";

/** What else a change writes if it is made, and the function that writes it. */
const FOLLOW_UPS = [
  ["pushes", "parlour_queue_pushes"],
  ["results", "parlour_keep_results"],
] as const;

/** Joins the nodes that share this database, as a new one. */
export async function openPostgres(url: string, timings: Timings = TIMINGS): Promise<Store> {
  const connection = await connectPostgres(url, timings.timeout);
  const node = randomUUID();
  const notices = new Notices(url, node, timings);
  try {
    await notices.start();
  } catch (error) {
    notices.stop();
    await connection.close();
    throw explain(error);
  }
  const attendance = new NodeAttendance(connection.db, node, timings);
  await attendance.start();

  return createStore({
    db: connection.db,
    dialect: "postgres",
    alone: (task) => lockingIn(connection.db, "postgres")("capacity", () => task()),
    // Its own vacuum reuses the room of old rows, in its own time.
    scrub: () => true,
    commit: postgresCommit(connection.db, node, () => notices.markMissed()),
    peers: {
      shared: true,
      isAlone: () => isAlone(connection.db),
      listen: (listener) => notices.listen(listener),
      async announce(guest) {
        await sql`select parlour_notify(${node}, 'guest', ${guest})`.execute(connection.db);
      },
      report: (table, present) => attendance.report(table, present),
      attendance: (tables) => attendance.others(tables),
    },
    async close() {
      notices.stop();
      await attendance.stop();
      await connection.close();
    },
  });
}

/** Each node keeps one connection for notices, which ends when its process does. */
async function isAlone(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database() and application_name = ${LISTENER_NAME}
  `.execute(db);
  return rows.length <= 1;
}

/** One statement a group, which matters the more because commits that notify go one at a time. */
function postgresCommit(db: Db, node: string, onFailure: () => void): Commit {
  return async (changes) => {
    // Every node locks streams in the same order, so that two groups cannot deadlock.
    const sorted = changes.toSorted(
      (a, b) => Number(a.table > b.table) - Number(a.table < b.table),
    );
    let statement = sql<boolean[]>`parlour_commit(${node}, ${JSON.stringify(sorted)})`;
    for (const [field, name] of FOLLOW_UPS) {
      const rows = sorted.flatMap((change, i) =>
        (change[field] ?? []).map((row) => ({ ...row, change: i + 1 })),
      );
      if (rows.length > 0) statement = sql`${sql.raw(name)}(${statement}, ${JSON.stringify(rows)})`;
    }
    try {
      const { made } = await db.selectNoFrom(statement.as("made")).executeTakeFirstOrThrow();
      const answers = new Map(sorted.map((change, i) => [change, made[i]]));
      return changes.map((change) => answers.get(change) === true);
    } catch (error) {
      onFailure();
      throw error;
    }
  };
}
