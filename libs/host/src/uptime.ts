import type { Outage, Time } from "@parlour/table";
import type { Environment } from "./environment";
import { Queue } from "./queue";

export const BEAT_MS = 1_000;
/** No working fleet misses this many beats. */
const FLEET_SILENCE_MS = 3 * BEAT_MS;
const MAX_OUTAGES = 200;

/** The list with one more. Past its limit the two oldest become one, which can only give time. */
export function withOutage(outages: readonly Outage[], { from, until }: Outage): Outage[] {
  const last = outages.at(-1);
  if (last?.until === from) return [...outages.slice(0, -1), { from: last.from, until }];
  const [first, second, ...rest] = outages;
  const isFull = first && second && outages.length >= MAX_OUTAGES;
  return [...(isFull ? [{ ...first, until: second.until }, ...rest] : outages), { from, until }];
}

/**
 * When nobody could play. Every node writes the time to one row of the store each second, so a gap
 * there means that no node was working, whatever the cause: a crash, a database away, an old backup.
 */
export class Uptime {
  outages: readonly Outage[] = [];
  readonly #queue = new Queue();
  readonly #startedAt: Time;
  #knownUntil = -Infinity;
  /** Whether this node has worked without a failure since its last beat. */
  #isSound = false;

  constructor(
    private readonly env: Pick<Environment, "store" | "clock">,
    private readonly onOutage: () => void,
  ) {
    this.#startedAt = env.clock.now();
  }

  /** Since when this node and its store have worked. Nobody counts as away for longer. */
  get since(): Time {
    return Math.max(this.#startedAt, this.outages.at(-1)?.until ?? 0);
  }

  /** A move could not be saved, although the smaller write of a beat may still go through. */
  noteFailure(): void {
    this.#isSound = false;
  }

  /** Resolves once `outages` is complete up to `time`. No deadline may pass before that. */
  confirm(time: Time): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#isSound && this.#knownUntil >= time) return;
      const wasSound = this.#isSound;
      this.#isSound = true;
      try {
        while (!(await this.#beat(wasSound)));
      } catch (error) {
        this.#isSound = false;
        throw error;
      }
    });
  }

  /** Marks the moment of stopping, unless the store is away. */
  async close(): Promise<void> {
    if (this.#isSound) await this.confirm(this.env.clock.now());
  }

  /** Gives `false` if another node wrote first. */
  async #beat(wasSound: boolean): Promise<boolean> {
    const { store, clock } = this.env;
    const isAlone = !wasSound && (await store.peers.isAlone());
    const usualGap = wasSound ? clock.longestStep : isAlone ? 0 : FLEET_SILENCE_MS;
    const stored = await store.heartbeat.read();
    clock.keepUpWith(stored.at ?? 0);
    const now = clock.now();
    const from = stored.at ?? now;
    // Any in the future were seen by a machine with the wrong date.
    const known = stored.outages.filter(({ until }) => until <= now);
    const outages = now - from > usualGap ? withOutage(known, { from, until: now }) : known;
    const isNews = outages.at(-1)?.until !== this.outages.at(-1)?.until;
    this.outages = outages;
    if (isNews) this.onOutage();
    if (!(await store.heartbeat.write({ at: now, outages }, stored))) return false;
    this.#knownUntil = now;
    return true;
  }
}
