import type { Kysely } from "kysely";
import type { Locking } from "./locks";
import type { Time } from "./store";

/** One open subscription to `pairing.seek`. */
export interface Seek {
  readonly id: string;
  readonly guest: string;
  readonly game: string;
  /** Two guests with the same one are not paired. */
  readonly network: string;
  readonly rating: number;
  readonly since: Time;
}

export interface SharedSeek extends Seek {
  /** When its node last said that it is still open. */
  readonly seenAt: Time;
  /** The table that it has been given, which may not exist yet. It is never given another. */
  readonly table: string | null;
}

/** Where the nodes' seekers meet. */
export interface Seeks {
  /**
   * Says which seeks a node holds now, and lets it give tables to anyone's, by their ids. One node
   * does so at a time. It answers with all the seeks as they are afterwards.
   */
  round(
    node: string,
    held: readonly Seek[],
    now: Time,
    pair: (all: readonly SharedSeek[]) => ReadonlyMap<string, string>,
  ): Promise<SharedSeek[]>;
}

/** No part of `Schema`, as a seek ends with its connection: no backup or copy needs it. */
interface SeeksSchema {
  seeks: Seek & { node: string; seen_at: Time; table_id: string | null };
}

export const SEEKS_COLUMNS = `
  id text not null primary key, node text not null, guest text not null, game text not null,
  network text not null, rating double precision not null, since double precision not null,
  seen_at double precision not null, table_id text`;

/** The seeks of a node that has been silent for this long are deleted. */
const FORGET_MS = 60_000;
/** Keeps a statement within both databases' limits on values. */
const BATCH = 1_000;

function batchesOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
}

export function seeksOf(locking: Locking): Seeks {
  return {
    round: (node, held, now, pair) =>
      locking("seeks", async (transaction) => {
        const tx = transaction as unknown as Kysely<SeeksSchema>;
        // Those that it holds no longer stay at this time, and so are deleted below.
        await tx.updateTable("seeks").set({ seen_at: 0 }).where("node", "=", node).execute();
        for (const batch of batchesOf(held)) {
          await tx
            .insertInto("seeks")
            .values(batch.map((seek) => ({ ...seek, node, seen_at: now })))
            .onConflict((earlier) => earlier.column("id").doUpdateSet({ seen_at: now }))
            .execute();
        }
        await tx
          .deleteFrom("seeks")
          .where("seen_at", "<", now - FORGET_MS)
          .execute();
        const all = await tx
          .selectFrom("seeks")
          .select(["id", "guest", "game", "network", "rating", "since"])
          .select(["seen_at as seenAt", "table_id as table"])
          .execute();

        const given = pair(all);
        for (const [id, table_id] of given) {
          await tx.updateTable("seeks").set({ table_id }).where("id", "=", id).execute();
        }
        return all.map((seek) => ({ ...seek, table: given.get(seek.id) ?? seek.table }));
      }),
  };
}
