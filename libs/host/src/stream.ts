import { itemAt } from "@parlour/engine";
import { DamagedTable, type Receipt, type Rewrite } from "@parlour/store";
import { isOver, nextDuty, refusal } from "@parlour/table";
import type { GuestId, Refusal, Step, TableState } from "@parlour/table";
import { fromStore, isDamage, type Environment } from "./environment";
import { History } from "./history";
import { summaryOf } from "./summary";
import type { Uptime } from "./uptime";

/** What is written along with a decision's entries. */
export interface Extras {
  readonly receipt?: Receipt;
  readonly rewrites?: readonly Rewrite[];
}

function participantsIn(steps: readonly Step[]): GuestId[] | undefined {
  const guests = steps.flatMap(({ entry: { kind, event } }) => {
    if (kind === "game") return [];
    if (event.type === "sat") return event.guest ?? event.namedBy ?? [];
    return "guest" in event ? (event.guest ?? []) : [];
  });
  return guests.length > 0 ? guests : undefined;
}

/** Keeps one table's history in step with the store. Its owner makes one call at a time. */
export class Stream {
  #history = new History();
  /** The store may hold more: nothing was read yet, or a write failed and may have landed. */
  #isBehind = true;
  #damage: Refusal | undefined;

  constructor(
    private readonly id: string,
    private readonly env: Environment,
    private readonly uptime: Uptime,
    /** Told whenever the history has grown, of the state that it had. */
    private readonly onGrown: (before: TableState | undefined) => void,
  ) {}

  get history(): History {
    return this.#history;
  }

  get exists(): boolean {
    return this.#history.version > 0;
  }

  get mustAskStore(): boolean {
    return this.#isBehind || !this.exists || this.env.store.peers.shared;
  }

  get isInDoubt(): boolean {
    return this.exists && this.#isBehind && !this.#damage;
  }

  /** Reads on from its own last entry, so a lost notice only delays. Says if there was more. */
  async readOn(): Promise<boolean> {
    const history = this.#history;
    const before = this.exists ? history.state : undefined;
    this.#isBehind = true;
    await this.#unlessDamaged(() => history.readOn(this.env.store.streams, this.id));
    this.#isBehind = false;
    const hasGrown = history.version > (before?.version ?? 0);
    if (hasGrown) this.onGrown(before);
    return hasGrown;
  }

  /** After a race lost to nobody: the database was put back to an earlier time, or is damaged. */
  readAgain(): Promise<void> {
    return this.#unlessDamaged(async () => {
      const history = new History();
      await history.readOn(this.env.store.streams, this.id);
      const { version } = history;
      if (version === this.#history.version) throw new DamagedTable(this.id, version + 1);
      if (version === 0) throw refusal("no-such-table");
      this.#history = history;
    });
  }

  /** Only once the store has the entries does the history move on. Gives `false` for a lost race. */
  async append(steps: readonly Step[], { receipt, rewrites }: Extras): Promise<boolean> {
    const last = steps.at(-1);
    if (!last) return true;
    const { store, botPause, onCommit } = this.env;
    const before = this.exists ? this.#history.state : undefined;
    const entries = steps.map((step) => (step === last ? { ...step.entry, receipt } : step.entry));
    const { state } = last;
    const isListedAlike = state.seating === before?.seating && state.phase === before.phase;
    const isEnding = isOver(state) && state.phase !== before?.phase;
    const appending = store.streams.append({
      table: this.id,
      entries,
      rewrites,
      participants: participantsIn(steps),
      pushes: this.env.pushesAfter?.(this.id, before, state),
      result: isEnding ? this.env.resultOf?.(state) : undefined,
      dueAt: nextDuty(state, botPause, this.uptime.outages)?.at ?? null,
      summary: isListedAlike ? undefined : summaryOf(this.id, state),
    });
    try {
      if ((await fromStore(appending)) === "conflict") return false;
    } catch (error) {
      this.#isBehind = true;
      if (receipt) this.uptime.noteFailure();
      throw error;
    }
    steps.forEach((step, index) => this.#history.add(itemAt(entries, index), step.state));
    this.#isBehind = false;
    onCommit(entries.length);
    this.onGrown(before);
    return true;
  }

  /** Damage is reported once, and remembered for as long as the table is in memory. */
  async #unlessDamaged(read: () => Promise<void>): Promise<void> {
    if (this.#damage) throw this.#damage;
    try {
      await fromStore(read());
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.#damage = error;
      this.#isBehind = true;
      this.env.onError(error, this.id);
      await this.env.store.streams.setAside(this.id).catch(this.env.onError);
      throw error;
    }
  }
}
