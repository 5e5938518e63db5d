import { setImmediate as nextTurn } from "node:timers/promises";
import { GAMES } from "@parlour/games";
import { DamagedTable, type Receipt, type StoredEntry, type Streams } from "@parlour/store";
import { evolve, openTable, refusal } from "@parlour/table";
import type { GuestId, TableState, WholeEntry } from "@parlour/table";
import { Log } from "./log";

/** A long table is read and folded in steps, so that other tables' moves get in between. */
const STEP = 1_000;

/** The move that was accepted under one of a guest's ids, and the answer that it got. */
interface Accepted {
  readonly command: string;
  readonly version: number;
}

/** A table's stored entries after `after`, a step at a time. */
export async function* storedEntries(
  streams: Streams,
  table: string,
  after: number,
): AsyncGenerator<StoredEntry[]> {
  for (let last = after; ; last += STEP) {
    const entries = await streams.read(table, last, STEP);
    yield entries;
    if (entries.length < STEP) return;
    await nextTurn();
  }
}

function fold(state: TableState | undefined, entry: WholeEntry): TableState {
  if (state) return evolve(state, entry);
  if (!("game" in entry.event)) throw new Error("A table's stream must begin with its creation");
  return openTable(GAMES[entry.event.game], entry);
}

/** All that follows from one table's committed entries. It only ever moves forward. */
export class History {
  readonly log = new Log();
  readonly #accepted = new Map<GuestId, Map<string, Accepted>>();
  #state: TableState | undefined;

  /** 0 for a table that does not exist. */
  get version(): number {
    return this.#state?.version ?? 0;
  }

  get state(): TableState {
    if (!this.#state) throw refusal("no-such-table");
    return this.#state;
  }

  accepted({ guest, id }: Receipt): Accepted | undefined {
    return this.#accepted.get(guest)?.get(id);
  }

  /** Takes in whatever the store has more. Rejects with `DamagedTable` where that makes no sense. */
  async readOn(streams: Streams, table: string): Promise<void> {
    for await (const entries of storedEntries(streams, table, this.version)) {
      try {
        for (const entry of entries) this.add(entry);
      } catch {
        throw new DamagedTable(table, this.version + 1);
      }
    }
  }

  /** Takes the state after the entry too, from a caller who has it. */
  add(entry: StoredEntry, after = fold(this.#state, entry as WholeEntry)): void {
    this.log.add(this.#state, entry as WholeEntry);
    this.#state = after;
    if (!entry.receipt) return;
    const { guest, id, command } = entry.receipt;
    const own = this.#accepted.get(guest) ?? new Map<string, Accepted>();
    this.#accepted.set(guest, own.set(id, { command, version: entry.seq }));
  }
}
