import type { Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { AbandonCause, EventOf, GuestId, SeatId, Settings, StandInCause } from "./events";

export interface TableSeat {
  readonly id: SeatId;
  readonly name: string;
  /** Absent for the server's own bots. */
  readonly guest?: GuestId;
  readonly bot?: Level | "external";
  readonly suspect?: string;
  readonly reserved?: true;
  /** Why a bot is playing for the owner. `left` is for good. */
  readonly standIn?: StandInCause;
}

/** What the table's chart knows: who sits where, and on what terms. */
export interface Seating {
  readonly game: GameId;
  readonly settings: Settings;
  readonly creator: GuestId;
  readonly host: GuestId;
  /** In the order of sitting until the start, and then in the game's. */
  readonly seats: readonly TableSeat[];
  readonly abandoned?: AbandonCause;
  readonly rematch?: string;
}

export function opening({ game, settings, guest }: EventOf<"created">): Seating {
  return { game, settings, creator: guest, host: guest, seats: [] };
}

export function seat({ seats }: Seating, event: EventOf<"sat">): Partial<Seating> {
  const { seat: id, name, guest, bot, suspect, reserved } = event;
  return { seats: [...seats, { id, name, guest, bot, suspect, reserved }] };
}

export function amend(
  { seats }: Seating,
  id: SeatId,
  change: Partial<TableSeat>,
): Partial<Seating> {
  return { seats: seats.map((other) => (other.id === id ? { ...other, ...change } : other)) };
}

export function unseat({ seats }: Seating, event: EventOf<"unseated">): Partial<Seating> {
  return { seats: seats.filter(({ id }) => id !== event.seat) };
}

export function reorder({ seats }: Seating, { order }: EventOf<"started">): Partial<Seating> {
  return {
    seats: seats.toSorted((left, right) => order.indexOf(left.id) - order.indexOf(right.id)),
  };
}

/** The seats of guests who have not left for good. */
export function guestSeats({ seats }: Seating): (TableSeat & { guest: GuestId })[] {
  return seats.filter(
    (other): other is TableSeat & { guest: GuestId } =>
      other.guest !== undefined && other.standIn !== "left",
  );
}

export function ownSeat(seating: Seating, guest: GuestId | undefined): TableSeat | undefined {
  return guestSeats(seating).find((other) => other.guest === guest);
}

/** A guest's place in the turn order. One who left keeps it, so that their entries never change. */
export function seatIndex({ seats }: Seating, guest: GuestId | undefined): number | null {
  const index = guest === undefined ? -1 : seats.findIndex((other) => other.guest === guest);
  return index < 0 ? null : index;
}

/** The level of the server's bot that plays this seat now, if one does. */
export function botLevel({ bot, standIn }: TableSeat): Level | undefined {
  if (standIn) return "medium";
  return bot === "external" ? undefined : bot;
}
