// A rematch's offer is the next table while it is open. This reads it for a viewer of the old one.
import { guestSeats, isGuestSeat, ownSeat, type SeatId, type TableView } from "@parlour/table";
import type { Table } from "../table/table";

export type OfferPhase =
  | "none"
  /** There is an offer, which the page has yet to read. */
  | "loading"
  /** In these four it is open. `watching` is for someone who was not asked. */
  | "offered"
  | "accepted"
  | "declined"
  | "watching"
  | "closed"
  | "startedWithYou"
  | "startedWithoutYou";

export interface Offer {
  readonly phase: OfferPhase;
  readonly next?: Table;
  readonly isOpen: boolean;
  /** The viewer may ask for a rematch now: a first one, or a new one. */
  readonly mayAsk: boolean;
}

/** What is known of the table that the old one names: nothing yet, or that it is not there. */
export type NextTable = Table | "missing" | undefined;

function phaseOf({ view: old }: Table, next: NextTable): OfferPhase {
  if (old.rematch === null || next === "missing") return "none";
  if (next?.id !== old.rematch) return "loading";
  const { view } = next;
  const own = ownSeat(view);
  if (view.status === "open") {
    if (own?.reserved) return "offered";
    if (own ?? view.youHost) return "accepted";
    return ownSeat(old) && !view.youBarred ? "declined" : "watching";
  }
  if (next.events.length === 0) return "closed";
  return (own ?? view.youHost) ? "startedWithYou" : "startedWithoutYou";
}

/** Whether the viewer still belongs to a table. A host who was the last to leave keeps only the title. */
export function isOfCompany(view: TableView): boolean {
  return view.you === null ? view.youHost : ownSeat(view) !== undefined;
}

export function offerOf(old: Table, known: NextTable): Offer {
  const phase = phaseOf(old, known);
  const next = known === "missing" || known?.id !== old.view.rematch ? undefined : known;
  const isPlayer = ownSeat(old.view) !== undefined;
  const isBarred = old.view.youBarred ?? next?.view.youBarred;
  const isFree = phase === "none" || phase === "closed";
  const mayAsk = isFree ? isOfCompany(old.view) : phase === "startedWithoutYou" && isPlayer;
  return { phase, next, isOpen: next?.view.status === "open", mayAsk: mayAsk && !isBarred };
}

export interface Reply {
  readonly seat: SeatId;
  /** Someone who did not play the game before has none. */
  readonly formerSeat?: SeatId;
  readonly name: string;
  readonly answer: "asked" | "accepted" | "awaited" | "declined" | "removed" | "bot";
}

/** Everyone who was asked, in an order that their answers do not change, and then the bots. */
export function repliesOf({ entries, view }: Table): Reply[] {
  const people: Reply[] = [];
  for (const { kind, event } of entries) {
    if (kind !== "table") continue;
    if (event.type === "sat" && isGuestSeat(event)) {
      const { seat, name, formerSeat } = event;
      // Someone who declines and then accepts has a new seat.
      const before = people.findIndex((other) => formerSeat && other.formerSeat === formerSeat);
      people[before < 0 ? people.length : before] = { seat, formerSeat, name, answer: "accepted" };
    }
    const at = "seat" in event ? people.findIndex(({ seat }) => seat === event.seat) : -1;
    const person = people[at];
    if (person && event.type === "renamed") people[at] = { ...person, name: event.name };
    if (person && event.type === "unseated") {
      const answer = event.removed ? "removed" : "declined";
      if (person.formerSeat) people[at] = { ...person, answer };
      else people.splice(at, 1);
    }
  }
  const answered = people.map((person): Reply => {
    const seat = view.seats.find(({ id }) => id === person.seat);
    if (seat?.reserved) return { ...person, answer: "awaited" };
    return person.seat === view.hostSeat ? { ...person, answer: "asked" } : person;
  });
  const bots = view.seats.filter((seat) => !guestSeats(view).includes(seat));
  return [...answered, ...bots.map(({ id, name }): Reply => ({ seat: id, name, answer: "bot" }))];
}

/** Each person's seat at the old table, with their seat at the next. */
export function seatPairs(next: Table): [SeatId, SeatId][] {
  return repliesOf(next).flatMap(({ seat, formerSeat }): [SeatId, SeatId][] =>
    formerSeat ? [[formerSeat, seat]] : [],
  );
}
