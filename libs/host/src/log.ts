import { itemAt, type GameEvent } from "@parlour/engine";
import { erase, erasedBy, insiders, redactEntry, redactEvent } from "@parlour/table";
import type { Entry, EventOf, TableState, WholeEntry } from "@parlour/table";

export const PAGE_SIZE = 500;
export const PAGE_BYTES = 128_000;
/** No request, and so no entry, has ever been allowed a quarter of a page. */
const ALWAYS_FIT = 4;

/** Looks one level deep. Calling equal events different would only cost a copy. */
function hasSameFields<Event extends object>(left: Event, right: Event): boolean {
  for (const key in left) if (left[key] !== right[key]) return false;
  for (const key in right) if (left[key] !== right[key]) return false;
  return true;
}

/** A table's committed entries, already redacted, so that catching up and news cannot differ. */
export class Log {
  readonly #public: Entry[] = [];
  /** By viewer and number, the few events that show that viewer more than they show everyone. */
  readonly #private = new Map<string, Map<number, Entry["event"]>>();
  readonly #sights = new Map<string | undefined, { events: GameEvent[]; upTo: number }>();

  add(before: TableState | undefined, entry: WholeEntry): void {
    const seenByAll = redactEntry(before, entry, undefined);
    this.#public.push(seenByAll);
    for (const viewer of insiders(before, entry)) {
      const event = redactEvent(before, entry, viewer);
      if (hasSameFields(event, seenByAll.event)) continue;
      const own = this.#private.get(viewer) ?? new Map<number, Entry["event"]>();
      this.#private.set(viewer, own.set(entry.seq, event));
    }
    if (entry.kind === "table" && entry.event.type === "erased") this.#erase(entry.event);
  }

  /** A viewer's next entries after `after`. */
  page(viewer: string | undefined, after: number): Entry[] {
    const entries = this.#between(viewer, after, after + PAGE_SIZE);
    if (entries.length <= ALWAYS_FIT) return entries;
    let bytes = 1;
    const tooMany = entries.findIndex(
      (entry) => (bytes += Buffer.byteLength(JSON.stringify(entry)) + 1) > PAGE_BYTES,
    );
    return tooMany < 0 ? entries : entries.slice(0, Math.max(1, tooMany));
  }

  /** Among the entries as everyone sees them. */
  findLast(isWanted: (entry: Entry) => boolean): Entry | undefined {
    return this.#public.findLast(isWanted);
  }

  /** The game events that a seat's owner has seen, or anybody. It is one growing list, so a bot can fold on. */
  sight(owner: string | undefined): readonly GameEvent[] {
    const sight = this.#sights.get(owner) ?? { events: [], upTo: 0 };
    for (const entry of this.#between(owner, sight.upTo, Infinity)) {
      if (entry.kind === "game") sight.events.push(entry.event);
    }
    this.#sights.set(owner, { events: sight.events, upTo: this.#public.length });
    return sight.events;
  }

  #erase(erased: EventOf<"erased">): void {
    for (const seq of erasedBy(erased)) {
      const entry = itemAt(this.#public, seq - 1);
      this.#public[seq - 1] = erase(entry, erased);
      for (const own of this.#private.values()) {
        const event = own.get(seq);
        if (event) own.set(seq, erase({ ...entry, event } as Entry, erased).event);
      }
    }
  }

  #between(viewer: string | undefined, after: number, upTo: number): Entry[] {
    const own = viewer === undefined ? undefined : this.#private.get(viewer);
    return this.#public.slice(after, upTo).map((entry) => {
      const event = own?.get(entry.seq);
      return event ? ({ ...entry, event } as Entry) : entry;
    });
  }
}
