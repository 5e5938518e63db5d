import type { StoredEntry, Time } from "@parlour/store";
import { Bell, type Feed } from "./bell";
import { Draft } from "./draft";
import { Duties } from "./duties";
import type { EventOf, GuestId } from "./events";
import type { Entry } from "./log";
import { Presence } from "./presence";
import { Queue } from "./queue";
import { fromStore, refusal } from "./refusal";
import { nextDuty } from "./schedule";
import { seatIndex } from "./seating";
import { isOver, Stream, type TableState } from "./stream";
import type { Surroundings } from "./surroundings";
import { summaryOf } from "./views";

/** Each lost race means that another node wrote, so only a very busy table loses this many. */
const MAX_ATTEMPTS = 20;

export function entriesFor(state: TableState, guest: GuestId | undefined, after: number): Entry[] {
  return state.log.page(seatIndex(state.seating, guest), after, state.version);
}

/** One table in memory: a cache of its stream, its line of commands, and its audience. */
export class LiveTable {
  readonly presence: Presence;
  readonly duties: Duties;
  usedAt: Time;
  readonly #queue = new Queue();
  readonly #bell = new Bell();
  /** Dropped whenever it may differ from the store, and folded again when next needed. */
  #stream: Stream | undefined;
  /** All that readers ever get. It moves on only after a commit. */
  #committed: TableState | undefined;

  constructor(
    readonly id: string,
    private readonly around: Surroundings,
  ) {
    this.presence = new Presence(id, () => this.committed.seating, around);
    this.duties = new Duties(id, this, around);
    this.usedAt = around.clock.now();
  }

  get isIdle(): boolean {
    return this.#queue.isEmpty && this.presence.isDeserted && !this.duties.isInHand;
  }

  /** The last committed state that this node knows of. */
  get committed(): TableState {
    if (!this.#committed) throw refusal("no-such-table");
    return this.#committed;
  }

  get exists(): boolean {
    return this.#committed !== undefined;
  }

  /** A write failed, and may have been committed all the same. */
  get isInDoubt(): boolean {
    return this.exists && !this.#stream && this.#queue.isEmpty;
  }

  async read(): Promise<TableState> {
    if (!this.#stream || !this.exists || this.around.store.peers.shared) {
      await this.#queue.run(() => this.#load());
    }
    return this.committed;
  }

  /** Runs a command on the latest state and commits its entries. It may be run more than once. */
  change<Result>(command: (draft: Draft) => Result): Promise<Result> {
    return this.#queue.run(async () => {
      const { clock, random, maxEntries, store } = this.around;
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const stream = (store.peers.shared ? undefined : this.#stream) ?? (await this.#load());
        const before = stream.state;
        const draft = new Draft(stream, clock.now(), random);
        try {
          const result = command(draft);
          if (draft.entries.length === 0) return result;
          if (isOver(before) && before.version >= maxEntries) throw refusal("table-too-long");
          if (!isOver(draft.state) && draft.state.version >= maxEntries) {
            draft.note({ type: "abandoned", cause: "too-long" });
          }
          if (await this.#commit(stream, draft.entries, before)) return result;
        } finally {
          if (stream.state !== this.#committed) this.#stream = undefined;
        }
      }
      throw refusal("store-unavailable");
    });
  }

  /** Begins the stream, with whatever `prepare` adds. Gives `false` if it had already begun. */
  create(event: EventOf<"created">, prepare?: (draft: Draft) => void): Promise<boolean> {
    return this.#queue.run(() => {
      const { clock, random } = this.around;
      const first: StoredEntry = { seq: 1, at: clock.now(), kind: "table", event };
      const draft = new Draft(new Stream(this.id, first), first.at, random);
      prepare?.(draft);
      return this.#commit(draft.stream, [first, ...draft.entries], undefined);
    });
  }

  /** A viewer's entries after `after`, and then each new one once it is committed. */
  watch(guest: GuestId | undefined, after: number): Feed<Entry[]> {
    return (wake) => {
      const leave = this.presence.arrive(guest);
      let last = after;
      this.#bell.add(wake);
      return {
        read: () => {
          const state = this.committed;
          if (last >= state.version) return undefined;
          const entries = entriesFor(state, guest, last);
          last += entries.length;
          return entries;
        },
        close: () => {
          this.#bell.remove(wake);
          leave();
        },
      };
    };
  }

  async close(): Promise<void> {
    await this.duties.close();
    await this.#queue.run(() => Promise.resolve());
    this.presence.close();
  }

  /** Reads on from the last entry that it has, so a lost notice delays and never loses. */
  async #load(): Promise<Stream> {
    const cached = this.#stream;
    if (cached && !this.around.store.peers.shared) return cached;
    const entries = await fromStore(
      this.around.store.streams.read(this.id, cached?.state.version ?? 0),
    );
    this.#stream = undefined;
    if (cached) for (const entry of entries) cached.apply(entry);
    const stream = cached ?? Stream.of(this.id, entries);
    if (!stream) throw refusal("no-such-table");
    this.#publish(stream);
    return stream;
  }

  async #commit(
    stream: Stream,
    entries: readonly StoredEntry[],
    before: TableState | undefined,
  ): Promise<boolean> {
    const { store, botPause, onCommit } = this.around;
    const { state } = stream;
    const isRestyled = state.seating !== before?.seating || state.phase !== before.phase;
    const outcome = await fromStore(
      store.streams.append({
        table: this.id,
        entries,
        dueAt: nextDuty(state, botPause)?.at ?? null,
        summary: isRestyled ? summaryOf(state) : undefined,
      }),
    );
    if (outcome === "conflict") return false;
    onCommit(entries.length);
    this.#publish(stream);
    this.duties.plan();
    return true;
  }

  #publish(stream: Stream): void {
    const before = this.#committed;
    this.#stream = stream;
    this.#committed = stream.state;
    if (before && before.seating !== stream.state.seating) this.presence.changed();
    this.#bell.ring();
  }
}
