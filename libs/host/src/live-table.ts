import type { Receipt, Rewrite } from "@parlour/store";
import { decide, decideOrder, erase, erasedBy, parseMove } from "@parlour/table";
import { Refusal, refusal, wordsIn } from "@parlour/table";
import type { Caller, Command, Decision, Entry, EventOf, GuestId, Step } from "@parlour/table";
import type { TableState, Time, WholeEntry, Words, World } from "@parlour/table";
import { fromStore, isDamage, type Environment } from "./environment";
import { newId } from "./ids";
import type { Log } from "./log";
import { Notifier } from "./notifier";
import { Presence, type Sightings } from "./presence";
import { Queue } from "./queue";
import { Scheduler, type BotQueues } from "./scheduler";
import { Stream, type Extras } from "./stream";
import type { Uptime } from "./uptime";

/** Each lost race means that another node wrote, so only a very busy table loses this many. */
const MAX_ATTEMPTS = 20;

/** A guest, and the network that they call from. */
export interface Visitor extends Caller {
  readonly address: string;
}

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
  /** Of the last player or host to do anything here. Its bots think in that address's turn. */
  address: string | undefined;
  readonly #queue = new Queue();
  readonly #commits = new Notifier();
  readonly #stream: Stream;

  constructor(
    readonly id: string,
    private readonly env: Environment,
    bots: BotQueues,
    private readonly uptime: Uptime,
    lastSeen: Sightings,
  ) {
    this.#stream = new Stream(id, env, uptime, (before) => this.#publish(before));
    this.presence = new Presence(id, () => this.state, env, uptime, lastSeen);
    this.scheduler = new Scheduler(this, env, bots, uptime);
    this.usedAt = env.clock.now();
  }

  get isIdle(): boolean {
    return this.#queue.isEmpty && this.presence.isDeserted && !this.scheduler.isBusy;
  }

  get exists(): boolean {
    return this.#stream.exists;
  }

  /** A write failed, and may have been committed all the same. */
  get isInDoubt(): boolean {
    return this.#stream.isInDoubt && this.#queue.isEmpty;
  }

  /** The last committed state that this node knows of. */
  get state(): TableState {
    return this.#stream.history.state;
  }

  get log(): Log {
    return this.#stream.history.log;
  }

  async read(): Promise<TableState> {
    if (this.#stream.mustAskStore) await this.#queue.run(() => this.#stream.readOn());
    return this.state;
  }

  /** Commits a guest's command, and gives the table after it. */
  run(caller: Caller, command: Command): Promise<TableState> {
    return this.change((state, world) => decide(state, caller, command, world));
  }

  /** Commits a move. Gives the version that it made, the first time and on every resend. */
  act(caller: Visitor, { id, version, command: given }: SentMove): Promise<number> {
    return this.#attempt(async () => {
      const command = parseMove(this.state, given);
      const receipt = { guest: caller.id, id, command: JSON.stringify(command) };
      return this.#commitOnce(receipt, () => {
        const decision = decide(this.state, caller, { type: "act", version, command }, this.#world);
        if (!(decision instanceof Refusal)) this.address = caller.address;
        return decision;
      });
    });
  }

  /** The same for a chat line. Its receipt holds no text, which an erasure would leave behind. */
  say(caller: Caller, id: string, text: string): Promise<number> {
    const receipt = { guest: caller.id, id, command: '"say"' };
    return this.#attempt(() =>
      this.#commitOnce(receipt, () =>
        decide(this.state, caller, { type: "say", text }, this.#world),
      ),
    );
  }

  /** Commits what is decided on the latest state. After a lost race it is decided again. */
  change(decideOn: (state: TableState, world: World) => Decision): Promise<TableState> {
    return this.#attempt(async () =>
      (await this.#commit(decideOn(this.state, this.#world))) ? this.state : undefined,
    );
  }

  /** The steps that a decision would take, which are not committed. Throws its refusal. */
  trial(decideIn: (world: World) => Decision): readonly Step[] {
    const decision = decideIn(this.#world);
    if (decision instanceof Refusal) throw decision;
    return decision;
  }

  /** Begins the stream, unless it has begun. */
  async create(decideFirst: (world: World) => Decision, maker?: Visitor): Promise<void> {
    this.address ??= maker?.address;
    await this.#queue.run(async () => this.exists || this.#commit(decideFirst(this.#world)));
  }

  /** Takes the chosen words out of their entries, and says so in a new one for all who hold a copy. */
  async erase(choose: (words: Words[]) => EventOf<"erased"> | undefined): Promise<void> {
    const { streams } = this.env.store;
    const plan = async (): Promise<{ erased?: EventOf<"erased">; rewrites: Rewrite[] }> => {
      const entries = (await fromStore(streams.readTableEntries(this.id))) as WholeEntry[];
      const erased = choose(wordsIn(entries));
      const chosen = new Set(erased && erasedBy(erased));
      const rewrites = entries.flatMap((entry) =>
        erased && chosen.has(entry.seq) ? erase(entry, erased) : [],
      );
      return { erased, rewrites };
    };
    try {
      await this.#attempt(async () => {
        const { erased, rewrites } = await plan();
        const decision = erased ? decideOrder(this.state, erased, this.#world) : [];
        return (await this.#commit(decision, { rewrites })) || undefined;
      });
    } catch (error) {
      if (!isDamage(error)) throw error;
      await fromStore(streams.retire(this.id, (await plan()).rewrites));
    }
  }

  /** A viewer's entries after `after`, and then each new one once it is committed. */
  watch(guest: GuestId | undefined, after: number, signal: AbortSignal): AsyncIterable<Entry[]> {
    let last = after;
    this.presence.arrive(guest, signal);
    return this.#commits.follow(signal, () => {
      if (last >= this.#stream.history.version) return undefined;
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

  get #world(): World {
    const { clock, random, maxEntries } = this.env;
    const { awaySince } = this.presence;
    const { outages } = this.uptime;
    return { now: clock.now(), random, maxEntries, awaySince, outages, newTableId: newId };
  }

  /** Runs a write in its turn, on the latest state, and again whenever it gives `undefined`. */
  #attempt<Result>(write: () => Promise<Result | undefined>): Promise<Result> {
    return this.#queue.run(async () => {
      if (this.#stream.mustAskStore) await this.#stream.readOn();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const result = await write();
        if (result !== undefined) return result;
        if (!(await this.#stream.readOn())) await this.#stream.readAgain();
      }
      throw refusal("store-unavailable");
    });
  }

  async #commitOnce(receipt: Receipt, decideIt: () => Decision): Promise<number | undefined> {
    const earlier = this.#stream.history.accepted(receipt);
    if (earlier && earlier.command !== receipt.command) throw refusal("id-reused");
    if (earlier) return earlier.version;
    return (await this.#commit(decideIt(), { receipt })) ? this.state.version : undefined;
  }

  async #commit(decision: Decision, extras: Extras = {}): Promise<boolean> {
    if (decision instanceof Refusal) throw decision;
    const isMade = await this.#stream.append(decision, extras);
    if (isMade && decision.length > 0) this.scheduler.plan();
    return isMade;
  }

  #publish(before: TableState | undefined): void {
    const { seating, nudge } = this.state;
    if (before && (before.seating !== seating || before.nudge !== nudge)) this.presence.changed();
    this.#commits.notify();
  }
}
