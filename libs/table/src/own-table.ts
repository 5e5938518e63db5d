// A viewer's own copy of a table. Their entries name no guest, so made-up ids stand in for them.
import { itemAt, type Rules } from "@parlour/engine";
import { tableChart } from "./chart";
import type { Entry, Time, WholeEntry } from "./events";
import type { Seating } from "./seating";
import { evolve, openTable, readChart, type TableState } from "./state";
import { viewOf, type TableView } from "./view";

const YOU = "you";
const UNSEATED_HOST = "host";

function withGuests(entry: Entry, host: string): WholeEntry {
  const at = Date.parse(entry.at);
  if (entry.kind === "game") return { ...entry, at };
  const { event } = entry;
  if (event.type === "created") return { ...entry, at, event: { ...event, guest: host } };
  if (event.type !== "sat") return { ...entry, at, event };
  const guest = event.you ? YOU : event.host && host;
  return { ...entry, at, event: { ...event, guest } };
}

/** Entries from format 1 do not say whose a seat is, so the view has the last word. */
function recognise(seating: Seating, view: TableView): Seating {
  const { you, youHost, hostSeat, youBarred, rematchOf } = view;
  return {
    ...seating,
    host: youHost ? YOU : (hostSeat ?? UNSEATED_HOST),
    barred: youBarred ? [YOU] : [],
    rematchOf: rematchOf === undefined ? undefined : { table: rematchOf, guests: [YOU] },
    seats: seating.seats.map((seat, index) => ({ ...seat, owner: index === you ? YOU : seat.id })),
  };
}

/** The table as of one `table.get`, from that viewer's entries up to its version. */
export function ownTable(rules: Rules, view: TableView, entries: readonly Entry[]): TableState {
  const first = openTable(rules, withGuests(itemAt(entries, 0), UNSEATED_HOST));
  const state = entries.slice(1, view.version).reduce(evolveOwn, first);
  const context = recognise(state.seating, view);
  return { ...state, ...readChart(tableChart.resolveState({ value: state.phase, context })) };
}

export function evolveOwn(state: TableState, entry: Entry): TableState {
  // A page may be older than its server.
  const isUnknown = entry.kind === "table" && !tableChart.events.includes(entry.event.type);
  if (isUnknown) return { ...state, version: entry.seq };
  return evolve(state, withGuests(entry, state.seating.host));
}

/** What the server would answer to this viewer's `table.get`. */
export function ownView(state: TableState, now: Time): TableView {
  return viewOf(state, YOU, now);
}

/** Whether the host has removed this viewer for good. */
export function isOwnBarred({ seating }: TableState): boolean {
  return seating.barred.includes(YOU);
}
