import type { Entry, EventOf, TableEvent, WholeEntry } from "./events";

/** Stands where a name or a line was. */
export const PLACEHOLDER = "[removed]";

type Erased = EventOf<"erased">;

/** The entries that an erasure changes, by number. */
export function erasedBy({ names, lines }: Erased): number[] {
  return [...names, ...lines];
}

/**
 * One of those entries after the erasure, which is the one way in which an entry changes. The
 * store, the server's memory and a page each apply it to their own copy.
 */
export function erase<Kind extends Entry | WholeEntry>(entry: Kind, { lines }: Erased): Kind {
  const text = lines.includes(entry.seq) && { text: PLACEHOLDER };
  return { ...entry, event: { ...entry.event, name: PLACEHOLDER, ...text } };
}

/** An entry that holds a name or a line, and the guest who chose those words. */
export interface Words {
  readonly seq: number;
  readonly event: Extract<TableEvent, { name: string }>;
  /** Unknown for a spectator's line from format 1, and for a bot's usual name. */
  readonly author: string | undefined;
}

export const BOT_NAMES = ["Ada", "Basil", "Cora", "Dexter", "Edith", "Felix"];

/** Who chose a bot's name: the host who added it, here or at the table before a rematch. */
export function namerOf(sat: EventOf<"sat">, host: string | undefined): string | undefined {
  const isGiven = sat.guest === undefined && !BOT_NAMES.includes(sat.name);
  return isGiven ? (sat.namedBy ?? host) : undefined;
}

/** All the words at a table. It folds nothing, so it can read what is left of a damaged one. */
export function wordsIn(entries: readonly WholeEntry[]): Words[] {
  const owners = new Map<string | null, string | undefined>();
  let host: string | undefined;
  return entries.flatMap(({ seq, kind, event }) => {
    if (kind === "game") return [];
    if (event.type === "created") host = event.guest;
    // Format 1 named only the new host's seat.
    if (event.type === "hostChanged") host = event.guest ?? owners.get(event.seat);
    if (!("name" in event)) return [];
    if (event.type === "sat") owners.set(event.seat, event.guest ?? namerOf(event, host));
    const author = (event.type === "said" ? event.guest : undefined) ?? owners.get(event.seat);
    return { seq, event, author };
  });
}

/** The event that takes these names away, and their lines if asked; none if all are gone already. */
export function erasureOf(words: readonly Words[], what: "names" | "all"): Erased | undefined {
  const isLine = ({ event }: Words): boolean =>
    what === "all" && event.type === "said" && event.text !== PLACEHOLDER;
  const lines = words.filter(isLine);
  const names = words.filter((other) => !isLine(other) && other.event.name !== PLACEHOLDER);
  if (lines.length + names.length === 0) return undefined;
  const seats = names.flatMap(({ event }) => (event.type === "said" ? [] : event.seat));
  return {
    type: "erased",
    names: names.map(({ seq }) => seq),
    lines: lines.map(({ seq }) => seq),
    seats: [...new Set(seats)],
  };
}
