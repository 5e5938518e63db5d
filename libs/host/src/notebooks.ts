import type { Marks } from "@parlour/store";
import { refusal, seatIndex, type GuestId } from "@parlour/table";
import { fromStore } from "./environment";
import type { GuestChanges } from "./guest-changes";
import { Queue } from "./queue";
import type { Tables } from "./tables";

const MAX_MARKS = 256;

/** Players' own marks. Writing one leaves no trace that anyone else at the table could see. */
export class Notebooks {
  /** Marks made in quick succession must not read and write over one another. */
  readonly #writing = new Map<string, Queue>();

  constructor(
    private readonly tables: Tables,
    private readonly changes: GuestChanges,
  ) {}

  async read(table: string, guest: GuestId): Promise<Marks> {
    const { seating } = await this.tables.at(table).read();
    if (seatIndex(seating, guest) === null) throw refusal("not-seated");
    return fromStore(this.tables.env.store.notebooks.read(table, guest));
  }

  /** The marks as they stand, and then after each change on any of the guest's devices. */
  follow(table: string, guest: GuestId, signal: AbortSignal): AsyncIterable<{ marks: Marks }> {
    return this.changes.follow(guest, signal, async () => ({
      marks: await this.read(table, guest),
    }));
  }

  /** Sets the given cells and leaves the rest, so two devices can share one notebook. */
  async mark(table: string, guest: GuestId, changes: Marks): Promise<Marks> {
    const key = `${table} ${guest}`;
    const queue = this.#writing.get(key) ?? new Queue();
    this.#writing.set(key, queue);
    try {
      return await queue.run(async () => {
        const merged = Object.entries({ ...(await this.read(table, guest)), ...changes });
        const kept = merged.filter(([, mark]) => mark !== "");
        if (kept.length > MAX_MARKS) throw refusal("notebook-full");
        const marks = Object.fromEntries(kept);
        await fromStore(this.tables.env.store.notebooks.write(table, guest, marks));
        this.changes.announce(guest);
        return marks;
      });
    } finally {
      if (queue.isEmpty) this.#writing.delete(key);
    }
  }
}
