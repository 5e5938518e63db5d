import type { Notice } from "@parlour/store";
import { isOver, refusal, type Time } from "@parlour/table";
import { BotQueue } from "./bot-queue";
import type { Environment } from "./environment";
import { isId } from "./ids";
import { LiveTable } from "./live-table";
import type { Sightings } from "./presence";
import { repeat } from "./repeat";
import type { BotQueues } from "./scheduler";
import { BEAT_MS, Uptime } from "./uptime";

const SWEEP_MS = 500;
/** On a shared store, how long a duty is left to the node that timed it before any node takes it. */
const GRACE_MS = 1_000;
const SWEEP_LIMIT = 500;
const QUICK_BOTS_AT_ONCE = 8;
const EVICT_EVERY_MS = 5_000;
const KEEP_IDLE_MS = 30_000;
const KEEP_SIGHTINGS_MS = 60 * 60_000;

/** The tables in this node's memory, and the sweeper that sees that none is forgotten. */
export class Tables {
  readonly uptime: Uptime;
  /** Of tables that have left memory, so that an absence does not begin again when they return. */
  readonly #sightings = new Map<string, { lastSeen: Sightings; leftAt: number }>();
  readonly #live = new Map<string, LiveTable>();
  readonly #bots: BotQueues;
  readonly #stops: (() => Promise<void>)[];
  #evictedAt = 0;
  #isClosed = false;

  constructor(readonly env: Environment) {
    env.store.peers.listen((notice) => this.#hear(notice));
    this.#bots = { hard: new BotQueue(env.botThreads), quick: new BotQueue(QUICK_BOTS_AT_ONCE) };
    this.uptime = new Uptime(env, () => {
      for (const { exists, presence } of this.#live.values()) {
        if (exists && !this.#isClosed && !presence.isDeserted) presence.changed();
      }
    });
    this.#stops = [
      repeat(env, BEAT_MS, () => this.uptime.confirm(env.clock.now())),
      repeat(env, SWEEP_MS, () => this.#sweep()),
    ];
  }

  /** How many tables are in memory. */
  get size(): number {
    return this.#live.size;
  }

  /** The table with this id. Whether there is one shows when it is read or changed. */
  at(id: string): LiveTable {
    if (!isId(id)) throw refusal("no-such-table");
    // The caller sends it again, to this server once it is back or to another node.
    if (this.#isClosed) throw refusal("store-unavailable", "The server is stopping. Try again.");
    let table = this.#live.get(id);
    if (!table) {
      const lastSeen: Sightings = this.#sightings.get(id)?.lastSeen ?? new Map<string, number>();
      this.#sightings.delete(id);
      this.#live.set(id, (table = new LiveTable(id, this.env, this.#bots, this.uptime, lastSeen)));
    }
    table.usedAt = this.env.clock.now();
    return table;
  }

  /** Whether anybody is at a table on this node, or one of its members was seen since `time`. */
  isFrequented(id: string, time: Time): boolean {
    const table = this.#live.get(id);
    const lastSeen = table?.presence.lastSeen ?? this.#sightings.get(id)?.lastSeen;
    return table?.presence.isAttended === true || Math.max(...(lastSeen?.values() ?? [])) >= time;
  }

  /** Looks whether the tables in memory that are over are still stored. */
  async dropDeleted(): Promise<void> {
    for (const table of [...this.#live.values()]) {
      if (!table.exists || !isOver(table.state)) continue;
      const first = await this.env.store.streams.read(table.id, 0, 1).catch(() => undefined);
      if (first?.length === 0) this.#live.delete(table.id);
    }
  }

  /** Lets the commands under way finish, takes no more, and starts no more duties. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const closing = Array.from(this.#live.values(), (table) => table.close());
    for (const queue of Object.values(this.#bots)) queue.close();
    const lastBeat = this.uptime.close().catch(this.env.onError);
    await Promise.all([...this.#stops.map((stop) => stop()), ...closing, lastBeat]);
  }

  #hear(notice: Notice): void {
    if (notice.about === "guest") return;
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

  async #sweep(): Promise<void> {
    const { clock, store } = this.env;
    const now = clock.now();
    if (now - this.#evictedAt >= EVICT_EVERY_MS) this.#tidy(now);
    // A node that is alone looks one sweep ahead, so that a deadline is exact after a restart too.
    const horizon = store.peers.shared ? now - GRACE_MS : now + SWEEP_MS;
    // Tables whose bots wait to think stay overdue, and must not hide the others.
    const limit = SWEEP_LIMIT + this.#bots.hard.waiting + this.#bots.quick.waiting;
    for (const id of await store.streams.due(horizon, limit)) {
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
      if (table.isIdle && hasCooled) this.#evict(table, now);
      else if (table.isInDoubt) this.#refresh(table);
    }
    for (const [id, { leftAt }] of this.#sightings) {
      if (now - leftAt < KEEP_SIGHTINGS_MS) break;
      this.#sightings.delete(id);
    }
  }

  #evict(table: LiveTable, leftAt: number): void {
    this.#live.delete(table.id);
    const { lastSeen } = table.presence;
    if (lastSeen.size > 0 && table.exists && !isOver(table.state))
      this.#sightings.set(table.id, { lastSeen, leftAt });
  }
}
