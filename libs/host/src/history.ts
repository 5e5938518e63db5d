import { GAMES } from "@parlour/games";
import type { Receipt, StoredEntry } from "@parlour/store";
import { evolve, openTable, refusal } from "@parlour/table";
import type { GuestId, TableState, WholeEntry } from "@parlour/table";
import { Log } from "./log";

/** The move that was accepted under one of a guest's ids, and the answer that it got. */
interface Accepted {
  readonly command: string;
  readonly version: number;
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

  static of(entries: readonly StoredEntry[]): History {
    const history = new History();
    for (const entry of entries) history.add(entry);
    return history;
  }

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
