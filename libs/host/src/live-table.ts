import { itemAt } from "@parlour/engine";
import type { Receipt, StoredEntry } from "@parlour/store";
import { decide, nextDuty, parseMove, Refusal, refusal } from "@parlour/table";
import type { Caller, Command, Decision, Entry, GuestId, Step } from "@parlour/table";
import type { TableState, Time, World } from "@parlour/table";
import { fromStore, type Environment } from "./environment";
import { History } from "./history";
import { newId } from "./ids";
import type { Log } from "./log";
import { Notifier } from "./notifier";
import { Presence } from "./presence";
import { Queue } from "./queue";
import { Scheduler } from "./scheduler";
import { summaryOf } from "./summary";

/** Each lost race means that another node wrote, so only a very busy table loses this many. */
const MAX_ATTEMPTS = 20;

/** A player's move as it is sent, perhaps not for the first time. */
export interface SentMove {
  readonly id: string;
  readonly version: number;
  readonly command: unknown;
}

/** One table in memory: a cache of its stream, its queue of commands, and its audience. */
export class LiveTable {
  readonly presence: Presence;
  readonly scheduler: Scheduler;
  usedAt: Time;
  readonly #queue = new Queue();
  readonly #commits = new Notifier();
  #history = new History();
  /** The store may hold more: nothing was read yet, or a write failed and may have landed. */
  #isBehind = true;

  constructor(
    readonly id: string,
    private readonly env: Environment,
  ) {
    this.presence = new Presence(id, () => this.state.seating, env);
    this.scheduler = new Scheduler(this, env);
    this.usedAt = env.clock.now();
  }

  get isIdle(): boolean {
    return this.#queue.isEmpty && this.presence.isDeserted && !this.scheduler.isBusy;
  }

  get exists(): boolean {
    return this.#history.version > 0;
  }

  /** A write failed, and may have been committed all the same. */
  get isInDoubt(): boolean {
    return this.exists && this.#isBehind && this.#queue.isEmpty;
  }

  /** The last committed state that this node knows of. */
  get state(): TableState {
    return this.#history.state;
  }

  get log(): Log {
    return this.#history.log;
  }

  async read(): Promise<TableState> {
    if (this.#mustAskStore) await this.#queue.run(() => this.#readOn());
    return this.state;
  }

  /** Commits a guest's command, and gives the table after it. */
  run(caller: Caller, command: Command): Promise<TableState> {
    return this.change((state, world) => decide(state, caller, command, world));
  }

  /** Commits a move. Gives the version that it made, the first time and on every resend. */
  act(caller: Caller, { id, version, command: given }: SentMove): Promise<number> {
    return this.#attempt(async () => {
      const command = parseMove(this.state, given);
      const receipt = { guest: caller.id, id, command: JSON.stringify(command) };
      const earlier = this.#history.accepted(receipt);
      if (earlier && earlier.command !== receipt.command) throw refusal("id-reused");
      if (earlier) return earlier.version;
      const decision = decide(this.state, caller, { type: "act", version, command }, this.#world);
      return (await this.#commit(decision, receipt)) ? this.state.version : undefined;
    });
  }

  /** Commits what is decided on the latest state. After a lost race it is decided again. */
  change(decideOn: (state: TableState, world: World) => Decision): Promise<TableState> {
    return this.#attempt(async () =>
      (await this.#commit(decideOn(this.state, this.#world))) ? this.state : undefined,
    );
  }

  /** Begins the stream. Gives `false` if it had already begun. */
  create(decideFirst: (world: World) => Decision): Promise<boolean> {
    return this.#queue.run(async () => !this.exists && this.#commit(decideFirst(this.#world)));
  }

  /** A viewer's entries after `after`, and then each new one once it is committed. */
  watch(guest: GuestId | undefined, after: number, signal: AbortSignal): AsyncIterable<Entry[]> {
    let last = after;
    this.presence.arrive(guest, signal);
    return this.#commits.follow(signal, () => {
      if (last >= this.#history.version) return undefined;
      const entries = this.log.page(guest, last);
      last += entries.length;
      return entries;
    });
  }

  async close(): Promise<void> {
    await this.scheduler.close();
    await this.#queue.run(() => Promise.resolve());
    this.presence.close();
  }

  get #mustAskStore(): boolean {
    return this.#isBehind || !this.exists || this.env.store.peers.shared;
  }

  get #world(): World {
    const { clock, random, maxEntries } = this.env;
    const { awaySince } = this.presence;
    return { now: clock.now(), random, maxEntries, awaySince, newTableId: newId };
  }

  /** Runs a write in its turn, on the latest state, and again whenever it gives `undefined`. */
  #attempt<Result>(write: () => Promise<Result | undefined>): Promise<Result> {
    return this.#queue.run(async () => {
      if (this.#mustAskStore) await this.#readOn();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const result = await write();
        if (result !== undefined) return result;
        // A race lost to nobody means that the database was put back to an earlier time.
        if ((await this.#readOn()) === 0) this.#history = History.of(await this.#entriesAfter(0));
      }
      throw refusal("store-unavailable");
    });
  }

  #entriesAfter(version: number): Promise<StoredEntry[]> {
    return fromStore(this.env.store.streams.read(this.id, version));
  }

  /** Reads on from its own last entry, so a lost notice only delays. Gives how many were new. */
  async #readOn(): Promise<number> {
    const before = this.exists ? this.state : undefined;
    const entries = await this.#entriesAfter(this.#history.version);
    for (const entry of entries) this.#history.add(entry);
    this.#isBehind = false;
    if (entries.length > 0) this.#publish(before);
    return entries.length;
  }

  /** Only once the store has the entries does the state move on. Gives `false` for a lost race. */
  async #commit(decision: Decision, receipt?: Receipt): Promise<boolean> {
    if (decision instanceof Refusal) throw decision;
    const last = decision.at(-1);
    if (!last) return true;
    const { store, botPause, onCommit } = this.env;
    const before = this.exists ? this.state : undefined;
    const signed = (step: Step): StoredEntry =>
      step === last ? { ...step.entry, receipt } : step.entry;
    const entries = decision.map(signed);
    const { state } = last;
    const isListedAlike = state.seating === before?.seating && state.phase === before.phase;
    const appending = store.streams.append({
      table: this.id,
      entries,
      dueAt: nextDuty(state, botPause)?.at ?? null,
      summary: isListedAlike ? undefined : summaryOf(this.id, state),
    });
    try {
      if ((await fromStore(appending)) === "conflict") return false;
    } catch (error) {
      this.#isBehind = true;
      throw error;
    }
    decision.forEach((step, index) => this.#history.add(itemAt(entries, index), step.state));
    this.#isBehind = false;
    onCommit(entries.length);
    this.#publish(before);
    this.scheduler.plan();
    return true;
  }

  #publish(before: TableState | undefined): void {
    if (before && before.seating !== this.state.seating) this.presence.changed();
    this.#commits.notify();
  }
}
