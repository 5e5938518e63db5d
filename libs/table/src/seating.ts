import type { Level, Seat } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { AbandonCause, GameBefore, GuestId, Origin } from "./events";
import type { SeatId, Settings, StandInCause } from "./events";

export interface TableSeat {
  readonly id: SeatId;
  readonly name: string;
  /** Whose it is: a guest's id or, for one of the table's own bots, the seat's. */
  readonly owner: string;
  readonly bot?: Level | "external";
  /** The guest who gave this bot a name of their own. */
  readonly namedBy?: GuestId;
  readonly role?: string;
  readonly reserved?: true;
  /** Its owner accepted a rematch as they saw it, and is asked again if the terms change. */
  readonly theseTermsOnly?: true;
  readonly autoAnswer?: true;
  readonly winsBefore?: number;
  /** Why a bot is playing for the owner. `left` and `removed` are for good. */
  readonly standIn?: StandInCause;
}

/** The host of a rated table. No guest has this id. */
export const NO_HOST = "nobody";

/** What the table's chart knows: who sits where, and on what terms. */
export interface Seating extends Origin {
  readonly game: GameId;
  readonly settings: Settings;
  readonly creator: GuestId;
  readonly host: GuestId;
  /** In the order of sitting until the start, and then in the game's. */
  readonly seats: readonly TableSeat[];
  /** Guests who may not sit or write here, or at a rematch. */
  readonly barred: readonly GuestId[];
  /** The operator has taken the table off the public lists. */
  readonly isKeptOffLists?: true;
  readonly abandoned?: AbandonCause;
  readonly rematch?: string;
  readonly rematchOf?: GameBefore;
  /** Each guest's wins in the games before, so that one who has sat out gets them back. */
  readonly pastWins?: Readonly<Record<GuestId, number>>;
}

type Occupied = Pick<TableSeat, "bot" | "standIn">;

export function isGone({ standIn }: Occupied): boolean {
  return standIn === "left" || standIn === "removed";
}

/** A person's or a program's, who has not gone for good. */
export function isGuestSeat(seat: Occupied): boolean {
  return (seat.bot === undefined || seat.bot === "external") && !isGone(seat);
}

/** Takes a seating or a view. */
export function guestSeats<Kind extends Occupied>(table: {
  readonly seats: readonly Kind[];
}): Kind[] {
  return table.seats.filter(isGuestSeat);
}

/** A guest's seat, unless they have left it for good. */
export function seatOf({ seats }: Seating, guest: GuestId | undefined): TableSeat | undefined {
  return seats.find((seat) => seat.owner === guest && isGuestSeat(seat));
}

/** An owner's place in the turn order. One who left keeps it, so that their entries never change. */
export function seatIndex({ seats }: Seating, owner: string | undefined): Seat | null {
  const index = seats.findIndex((seat) => seat.owner === owner);
  return index < 0 ? null : index;
}

/** The level of the table's bot that plays this seat now, if one does. */
export function botLevel({ bot, standIn }: Occupied): Level | undefined {
  if (standIn) return "medium";
  return bot === "external" ? undefined : bot;
}

export function hasLastingStandIn({ standIn }: Occupied): boolean {
  return standIn !== undefined && standIn !== "late";
}

/** Whether a bot plays this seat for longer than one turn. */
export function isBotsSeat(seat: Occupied): boolean {
  return botLevel(seat) !== undefined && seat.standIn !== "late";
}

/**
 * Whether spectators may turn the hands up: every seat is one of the table's own bots. After the
 * deal no seat changes hands, and a stand-in or a program does not make it the table's.
 */
export function hasOpenHands({ seats }: { readonly seats: readonly Occupied[] }): boolean {
  return seats.every(({ bot }) => bot !== undefined && bot !== "external");
}

/** Whether stand-ins hold every person's seat, at a table that waits for one of them to come back. */
export function isEmptyAndWaiting(
  { waitWhenEmpty }: Pick<Settings, "waitWhenEmpty">,
  seats: readonly Occupied[],
): boolean {
  if (!waitWhenEmpty) return false;
  const people = seats.filter(({ bot }) => bot === undefined);
  const isWaitedFor = ({ standIn }: Occupied): boolean =>
    standIn === "timeout" || standIn === "away";
  return people.every(hasLastingStandIn) && people.some(isWaitedFor);
}
