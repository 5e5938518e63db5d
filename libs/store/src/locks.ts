import { sql } from "kysely";
import type { Db, Dialect } from "./schema";

/** Any numbers but the migrations' would do. */
const LOCKS = { capacity: 0x50726c73, ratings: 0x50726c74, seeks: 0x50726c75 } as const;

/** Runs a transaction while no other node runs one under the same lock. */
export type Locking = <Result>(
  lock: keyof typeof LOCKS,
  task: (tx: Db) => Promise<Result>,
) => Promise<Result>;

export function lockingIn(db: Db, dialect: Dialect): Locking {
  return (lock, task) =>
    db.transaction().execute(async (tx) => {
      if (dialect === "postgres")
        await sql`select pg_advisory_xact_lock(${LOCKS[lock]})`.execute(tx);
      return task(tx);
    });
}
