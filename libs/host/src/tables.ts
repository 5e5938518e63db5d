import type { Notice } from "@parlour/store";
import { refusal } from "@parlour/table";
import type { Environment } from "./environment";
import { isId } from "./ids";
import { LiveTable } from "./live-table";

const SWEEP_MS = 500;
/** On a shared store, how long a duty is left to the node that timed it before any node takes it. */
const GRACE_MS = 1_000;
const SWEEP_LIMIT = 500;
const EVICT_EVERY_MS = 5_000;
const KEEP_IDLE_MS = 30_000;

/** The tables in this node's memory, and the sweeper that sees that none is forgotten. */
export class Tables {
  readonly #live = new Map<string, LiveTable>();
  #cancelSweep: (() => void) | undefined;
  #sweeping: Promise<void> | undefined;
  #evictedAt = 0;
  #isClosed = false;

  constructor(readonly env: Environment) {
    env.store.peers.listen((notice) => this.#hear(notice));
    this.#sweepAt(env.clock.now());
  }

  /** How many tables are in memory. */
  get size(): number {
    return this.#live.size;
  }

  /** The table with this id. Whether there is one shows when it is read or changed. */
  at(id: string): LiveTable {
    if (!isId(id)) throw refusal("no-such-table");
    let table = this.#live.get(id);
    if (!table) this.#live.set(id, (table = new LiveTable(id, this.env)));
    table.usedAt = this.env.clock.now();
    return table;
  }

  /** Lets the commands under way finish, and starts no more duties. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelSweep?.();
    await this.#sweeping;
    await Promise.all(Array.from(this.#live.values(), (table) => table.close()));
  }

  #hear(notice: Notice): void {
    const tables =
      notice.about === "everything" ? this.#live.values() : [this.#live.get(notice.table)];
    for (const table of tables) {
      // A table that nobody follows here is brought up to date when it is next asked for.
      if (this.#isClosed || !table?.exists || table.presence.isDeserted) continue;
      if (notice.about !== "attendance") this.#refresh(table);
      if (notice.about !== "entries") table.presence.askPeers().catch(this.env.onError);
    }
  }

  #refresh(table: LiveTable): void {
    table.read().catch((error: unknown) => this.env.onError(error, table.id));
  }

  #sweepAt(time: number): void {
    const { clock, onError } = this.env;
    if (this.#isClosed) return;
    this.#cancelSweep = clock.at(time, () => {
      const next = clock.now() + SWEEP_MS;
      this.#sweeping = this.#sweep()
        .catch(onError)
        .finally(() => this.#sweepAt(next));
    });
  }

  async #sweep(): Promise<void> {
    const { clock, store } = this.env;
    const now = clock.now();
    if (now - this.#evictedAt >= EVICT_EVERY_MS) this.#tidy(now);
    // A node that is alone looks one sweep ahead, so that a deadline is exact after a restart too.
    const horizon = store.peers.shared ? now - GRACE_MS : now + SWEEP_MS;
    for (const id of await store.streams.due(horizon, SWEEP_LIMIT)) {
      if (this.#isClosed) return;
      const { scheduler } = this.at(id);
      // One node's timer may be for a duty that another node has since overtaken.
      if (store.peers.shared || !scheduler.isBusy) void scheduler.run();
    }
  }

  #tidy(now: number): void {
    this.#evictedAt = now;
    for (const table of this.#live.values()) {
      const hasCooled = !table.exists || now - table.usedAt >= KEEP_IDLE_MS;
      if (table.isIdle && hasCooled) this.#live.delete(table.id);
      else if (table.isInDoubt) this.#refresh(table);
    }
  }
}
