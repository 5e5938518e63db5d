// What a table's own entries tell, beside its game.
import type { Seat } from "@parlour/engine";
import type { PublicTableEvent, SeatId } from "@parlour/table";
import type { Table } from "./table";

const TOLD = [
  "paused",
  "resumed",
  "stoodIn",
  "returned",
  "nudged",
  "stillHere",
  "hostChanged",
  "abandoned",
] as const;

export interface Happening {
  readonly seq: number;
  /** How many of the game's events came before it. */
  readonly at: number;
  readonly event: Extract<PublicTableEvent, { type: (typeof TOLD)[number] }>;
}

function isTold(event: PublicTableEvent): event is Happening["event"] {
  return TOLD.some((type) => type === event.type);
}

/** What has happened to the table since the deal, and is worth a line in the log. */
export function happeningsOf(entries: Table["entries"]): Happening[] {
  const happenings: Happening[] = [];
  const late = new Set<SeatId>();
  let at = 0;
  for (const { seq, kind, event } of entries) {
    if (kind === "game") at++;
    if (kind === "game" || at === 0 || !isTold(event)) continue;
    if (event.type === "stoodIn" && event.cause === "late") late.add(event.seat);
    // After one late turn the seat comes back by itself, and its owner may be nowhere near.
    if (event.type !== "returned" || !late.delete(event.seat)) happenings.push({ seq, at, event });
  }
  return happenings;
}

/** Whether the host has freed the viewer's seat before the start, and they have not sat down since. */
export function wasUnseated({ entries, view }: Table): boolean {
  if (view.you !== null || view.youHost) return false;
  const own = entries.flatMap(({ kind, event }) =>
    kind === "table" && event.type === "sat" && event.you ? event.seat : [],
  );
  return entries.some(
    ({ kind, event }) =>
      kind === "table" && event.type === "unseated" && event.removed && event.seat === own.at(-1),
  );
}

const MUCH = 1 / 3;

/** The seats for which a stand-in made a third of the decisions, or more. */
export function muchStoodIn({ events, states, state, view }: Table): Seat[] {
  const deciders = events.map((_, at) => states[at] && state.rules.awaited(states[at]));
  return [...view.seats.keys()].filter((seat) => {
    const decisions = events.filter((_, at) => deciders[at] === seat);
    const byStandIn = decisions.filter(({ standIn }) => standIn).length;
    return byStandIn > 0 && byStandIn >= decisions.length * MUCH;
  });
}
