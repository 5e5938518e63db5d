import { redact } from "@parlour/engine";
import type { Entry, PublicTableEvent, TableEvent, WholeEntry } from "./events";
import { seatIndex } from "./seating";
import type { TableState } from "./state";

type Type = TableEvent["type"];
type PublicField<Of extends Type> = keyof Extract<TableEvent, { type: Of }> &
  keyof Extract<PublicTableEvent, { type: Of }>;

/**
 * What everyone may see of each event, so that a new field stays secret until it is listed. Guests'
 * ids stay behind: they would let a reader follow a person from table to table.
 */
const PUBLIC_FIELDS: { readonly [Of in Type]: readonly PublicField<Of>[] } = {
  created: ["game", "settings", "language", "gamesBefore"],
  configured: ["settings"],
  sat: ["seat", "name", "bot", "suspect", "reserved", "formerSeat", "winsBefore"],
  choseSuspect: ["seat", "suspect"],
  accepted: ["seat"],
  renamed: ["seat", "name"],
  reserved: ["seat"],
  unseated: ["seat", "removed"],
  hostChanged: ["seat"],
  started: ["order"],
  stoodIn: ["seat", "cause"],
  returned: ["seat"],
  caughtUp: ["seat"],
  autoAnswer: ["seat", "on"],
  nudged: ["seat", "by"],
  stillHere: ["seat"],
  hurried: ["seat"],
  paused: [],
  resumed: [],
  abandoned: ["cause"],
  rematched: ["table"],
  barred: ["seat"],
  unlisted: [],
  erased: ["names", "lines", "seats"],
  said: ["seat", "name", "text"],
};

function redactTableEvent(event: TableEvent, viewer: string | undefined): PublicTableEvent {
  const whole: Readonly<Record<string, unknown>> = event;
  const seen: Record<string, unknown> = { type: event.type };
  for (const field of PUBLIC_FIELDS[event.type]) {
    if (whole[field] !== undefined) seen[field] = whole[field];
  }
  // Format 1 published neither mark, and an entry never changes.
  if (event.type === "sat" && event.host !== undefined) {
    if (event.host) seen.host = true;
    if (event.guest === viewer) seen.you = true;
  }
  return seen as PublicTableEvent;
}

/**
 * An entry's event as one viewer may see it, given the table just before it. The viewer is a guest
 * or a seat's owner; `undefined` is anybody.
 */
export function redactEvent(
  before: TableState | undefined,
  { kind, event }: WholeEntry,
  viewer: string | undefined,
): Entry["event"] {
  if (kind === "table") return redactTableEvent(event, viewer);
  if (!before?.play) throw new Error("A game event came before the start");
  return redact(before.rules, before.play, event, seatIndex(before.seating, viewer));
}

export function redactEntry(
  before: TableState | undefined,
  entry: WholeEntry,
  viewer: string | undefined,
): Entry {
  const { seq, at, kind } = entry;
  const event = redactEvent(before, entry, viewer);
  return { seq, at: new Date(at).toISOString(), kind, event } as Entry;
}

/** The viewers who may see more of an entry than anybody does. */
export function insiders(before: TableState | undefined, { kind, event }: WholeEntry): string[] {
  if (kind === "game") return before?.seating.seats.map(({ owner }) => owner) ?? [];
  return event.type === "sat" && event.guest !== undefined ? [event.guest] : [];
}
