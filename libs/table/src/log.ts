import { itemAt, type GameEvent, type Seat, type Viewer } from "@parlour/engine";
import type { Time } from "@parlour/store";
import type { PublicTableEvent } from "./events";

export type Entry = { readonly seq: number; readonly at: string } & (
  | { readonly kind: "game"; readonly event: GameEvent }
  | { readonly kind: "table"; readonly event: PublicTableEvent }
);

export const PAGE_SIZE = 500;

/** Looks one level deep. Calling equal events different would only cost a copy. */
function hasSameFields<Event extends object>(left: Event, right: Event): boolean {
  for (const key in left) if (left[key] !== right[key]) return false;
  for (const key in right) if (left[key] !== right[key]) return false;
  return true;
}

// An audience is woken together and asks for the same page, so it is built once for all of them.
let latest: { log: Log; after: number; upTo: number; entries: readonly Entry[] } | undefined;

/**
 * A table's entries as each viewer gets them. It holds redacted events only. They lie in columns,
 * and become entries when read: each object that is kept lengthens every garbage collection.
 */
export class Log {
  readonly #times: Time[] = [];
  readonly #kinds: Entry["kind"][] = [];
  readonly #public: Entry["event"][] = [];
  /** By seat and number, the few events that show that seat more than they show everyone. */
  readonly #private: (Map<number, GameEvent> | undefined)[] = [];
  readonly #sights: ({ events: GameEvent[]; upTo: number } | undefined)[] = [];

  addTableEvent(time: Time, event: PublicTableEvent): void {
    this.#add(time, "table", event);
  }

  addGameEvent(time: Time, seats: number, seenBy: (viewer: Viewer) => GameEvent): void {
    const seenByAll = seenBy(null);
    const seq = this.#add(time, "game", seenByAll);
    for (let seat = 0; seat < seats; seat++) {
      const event = seenBy(seat);
      if (!hasSameFields(event, seenByAll)) (this.#private[seat] ??= new Map()).set(seq, event);
    }
  }

  /** The next entries after `after`, none of them past `upTo`. */
  page(viewer: Viewer, after: number, upTo: number): Entry[] {
    return this.#between(viewer, after, Math.min(upTo, after + PAGE_SIZE));
  }

  /** A seat's game events, for its bot. It is one growing list, so a bot can carry its fold on. */
  sight(seat: Seat, upTo: number): readonly GameEvent[] {
    const sight = (this.#sights[seat] ??= { events: [], upTo: 0 });
    for (const entry of this.#between(seat, sight.upTo, upTo)) {
      if (entry.kind === "game") sight.events.push(entry.event);
    }
    sight.upTo = upTo;
    return sight.events;
  }

  #add(time: Time, kind: Entry["kind"], event: Entry["event"]): number {
    this.#times.push(time);
    this.#kinds.push(kind);
    return this.#public.push(event);
  }

  #between(viewer: Viewer, after: number, upTo: number): Entry[] {
    if (latest?.log !== this || latest.after !== after || latest.upTo !== upTo) {
      latest = { log: this, after, upTo, entries: this.#publicBetween(after, upTo) };
    }
    const own = viewer === null ? undefined : this.#private[viewer];
    return latest.entries.map((entry) => {
      const event = own?.get(entry.seq);
      return event ? { seq: entry.seq, at: entry.at, kind: "game", event } : entry;
    });
  }

  #publicBetween(after: number, upTo: number): Entry[] {
    const entries: Entry[] = [];
    let at = "";
    for (let index = after; index < upTo; index++) {
      const time = itemAt(this.#times, index);
      // A command's entries share one time.
      if (!at || time !== this.#times[index - 1]) at = new Date(time).toISOString();
      const [kind, event] = [itemAt(this.#kinds, index), itemAt(this.#public, index)];
      entries.push({ seq: index + 1, at, kind, event } as Entry);
    }
    return entries;
  }
}
