import { setImmediate as nextTurn } from "node:timers/promises";
import type { Store } from "@parlour/store";
import type { Time } from "@parlour/table";
import type { Environment } from "./environment";
import type { People } from "./people";
import { repeat } from "./repeat";

export const DAY_MS = 24 * 60 * 60_000;
/** How long a guest's last address is kept, for the operator to ban. */
const ADDRESS_DAYS = 30;
const RESUME_ERASURES_MS = 60_000;
/** Small enough that no move waits long behind one deletion. */
const BATCH = 20;

export interface Pruned {
  readonly tables: number;
  readonly guests: number;
}

/** Deletes the tables that were over before `time`, and the guests who then have nothing left. */
export async function prune(
  { deletion }: Store,
  time: Time,
  { dryRun = false, pause = (): Promise<unknown> => Promise.resolve() } = {},
): Promise<Pruned> {
  async function inBatches(
    find: (time: Time, after: string, limit: number) => Promise<string[]>,
    remove: (ids: string[]) => Promise<void>,
  ): Promise<number> {
    let count = 0;
    for (
      let ids = await find(time, "", BATCH);
      ids.length > 0;
      ids = await find(time, ids.at(-1) ?? "", BATCH)
    ) {
      count += ids.length;
      if (!dryRun) await remove(ids).then(pause);
    }
    return count;
  }
  return {
    tables: await inBatches(deletion.oldTables, deletion.deleteTables),
    guests: await inBatches(deletion.oldGuests, deletion.deleteGuests),
  };
}

/** What a node does now and then, besides its tables. Gives the function that stops it. */
export function startUpkeep(
  env: Environment,
  people: People,
  pruneDays: number | undefined,
): () => Promise<unknown> {
  const { store, clock } = env;
  const stopping = new AbortController();
  const stops = [
    repeat(env, RESUME_ERASURES_MS, async () => {
      for (const guest of await store.deletion.unfinishedErasures()) await people.forget(guest);
      await store.deletion.scrub(false);
    }),
    repeat(env, DAY_MS, async () => {
      const now = clock.now();
      await store.deletion.expire(now, now - ADDRESS_DAYS * DAY_MS);
      if (pruneDays !== undefined) {
        const pause = (): Promise<unknown> => nextTurn(undefined, { signal: stopping.signal });
        await prune(store, now - pruneDays * DAY_MS, { pause }).catch((error: unknown) => {
          if (!stopping.signal.aborted) throw error;
        });
      }
      await store.deletion.scrub(true);
    }),
  ];
  return () => {
    stopping.abort();
    return Promise.all(stops.map((stop) => stop()));
  };
}
