import { setImmediate as nextTurn } from "node:timers/promises";

/** On whose behalf a bot is to think. */
export interface Claim {
  /** Somebody is playing at the table, or watching it. */
  readonly isAwaited: boolean;
  /** Lanes take turns, so that one address's many tables hold up nobody else's. */
  readonly lane: string;
}

type Job = (mayRun: boolean) => void;

/** Shares out the time for bots' decisions. Tables that nobody waits at get what is left. */
export class BotQueue {
  readonly #awaited = new Map<string, Job[]>();
  readonly #unawaited = new Map<string, Job[]>();
  #running = 0;
  #waiting = 0;
  #isClosed = false;

  constructor(private readonly atOnce: number) {}

  get waiting(): number {
    return this.#waiting;
  }

  /** Runs a task in its turn. Gives `undefined` if the queue was closed first. */
  async run<Result>(
    { isAwaited, lane }: Claim,
    task: () => Promise<Result>,
  ): Promise<Result | undefined> {
    const lanes = isAwaited ? this.#awaited : this.#unawaited;
    const mayRun = await new Promise<boolean>((job) => {
      lanes.set(lane, [...(lanes.get(lane) ?? []), job]);
      this.#waiting++;
      this.#startNext();
    });
    if (!mayRun) return undefined;
    try {
      return await task();
    } finally {
      // A quick bot thinks on this thread, and people's calls must get in between.
      void nextTurn().then(() => {
        this.#running--;
        this.#startNext();
      });
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#startNext();
  }

  #startNext(): void {
    while (this.#waiting > 0 && (this.#isClosed || this.#running < this.atOnce)) {
      const lanes = this.#awaited.size > 0 ? this.#awaited : this.#unawaited;
      const [lane, jobs] = lanes.entries().next().value ?? ["", []];
      const job = jobs.shift();
      lanes.delete(lane);
      if (jobs.length > 0) lanes.set(lane, jobs);
      this.#waiting--;
      this.#running++;
      job?.(!this.#isClosed);
    }
  }
}
