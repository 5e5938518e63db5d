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

/** A table's entries as each viewer gets them. It holds redacted events only. */
export class Log {
  readonly #public: Entry[] = [];
  /** By seat, the few entries that show that seat more than they show everyone. */
  readonly #private: (Map<number, Entry> | undefined)[] = [];
  readonly #sights: ({ events: GameEvent[]; upTo: number } | undefined)[] = [];
  #last = { time: NaN, at: "" };

  addTableEvent(time: Time, event: PublicTableEvent): void {
    this.#public.push({
      seq: this.#public.length + 1,
      at: this.#stamp(time),
      kind: "table",
      event,
    });
  }

  addGameEvent(time: Time, seats: number, seenBy: (viewer: Viewer) => GameEvent): void {
    const at = this.#stamp(time);
    const entry = { seq: this.#public.length + 1, at, kind: "game", event: seenBy(null) } as const;
    this.#public.push(entry);
    for (let seat = 0; seat < seats; seat++) {
      const event = seenBy(seat);
      if (hasSameFields(event, entry.event)) continue;
      (this.#private[seat] ??= new Map()).set(entry.seq, { ...entry, event });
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

  /** A command's entries share one time, and so one string. */
  #stamp(time: Time): string {
    if (time !== this.#last.time) this.#last = { time, at: new Date(time).toISOString() };
    return this.#last.at;
  }

  #between(viewer: Viewer, after: number, upTo: number): Entry[] {
    const own = viewer === null ? undefined : this.#private[viewer];
    const entries: Entry[] = [];
    for (let seq = after + 1; seq <= upTo; seq++) {
      entries.push(own?.get(seq) ?? itemAt(this.#public, seq - 1));
    }
    return entries;
  }
}
