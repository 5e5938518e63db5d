import { sql } from "kysely";
import type { Commit } from "../group-commit";
import type { Db } from "../schema";

/** One statement a group, which matters the more because commits that notify go one at a time. */
export function postgresCommit(db: Db, node: string, onDoubt: () => void): Commit {
  return async (changes) => {
    // Every node locks streams in the same order, so that two groups cannot deadlock.
    const sorted = changes.toSorted(
      (a, b) => Number(a.table > b.table) - Number(a.table < b.table),
    );
    try {
      const { made } = await db
        .selectNoFrom(sql<boolean[]>`parlour_commit(${node}, ${JSON.stringify(sorted)})`.as("made"))
        .executeTakeFirstOrThrow();
      const answers = new Map(sorted.map((change, i) => [change, made[i]]));
      return changes.map((change) => answers.get(change) === true);
    } catch (error) {
      onDoubt();
      throw error;
    }
  };
}
