import type { GameCommand, Level, Seat, Setup } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { Outage } from "./clocks";
import type { AbandonCause, GuestId, Origin, SeatId, Settings, StandInCause, Time } from "./events";
import { isEmptyAndWaiting, isGuestSeat, seatIndex, seatOf, type TableSeat } from "./seating";
import type { Status, TableState } from "./state";
import { clockStart } from "./waiting";

/** How long someone must be away before the others may act for them. */
export const AWAY_MS = 60_000;

export interface PublicSeat {
  readonly id: SeatId;
  readonly name: string;
  readonly bot?: Level | "external";
  /** The seat's role, under its released name. */
  readonly suspect?: string;
  readonly reserved?: true;
  readonly standIn?: StandInCause;
  readonly autoAnswer?: true;
  readonly winsBefore?: number;
}

/** A table as one caller may see it. */
export interface TableView extends Settings, Origin {
  readonly game: GameId;
  readonly waitWhenEmpty: boolean;
  readonly status: Status;
  readonly seats: readonly PublicSeat[];
  readonly you: Seat | null;
  readonly version: number;
  readonly legal: readonly GameCommand[];
  readonly paused: boolean;
  readonly youHost: boolean;
  /** `null` while the host is not seated. */
  readonly hostSeat: SeatId | null;
  /** The clock runs from here, or from any later game entry. */
  readonly waitingSince: string;
  /** The server's time, for counting down on a device whose own clock is wrong. */
  readonly now: string;
  readonly abandoned: AbandonCause | null;
  readonly rematch: string | null;
  /** The table that this one is a rematch of, for those who were at it. */
  readonly rematchOf?: string;
  readonly youBarred?: true;
}

/** Who has a table open. It is no part of the stream. */
export interface PresenceView {
  readonly away: readonly { readonly seat: SeatId; readonly since: string }[];
  readonly hostAwaySince: string | null;
  readonly watching: number;
  /** After an outage: the wait that began at `from` now counts from `to`. */
  readonly movedClock?: MovedTime;
  /** Likewise, the nudge that was to run out at `from` now does at `to`. */
  readonly movedNudge?: MovedTime;
}

export interface MovedTime {
  readonly from: string;
  readonly to: string;
}

export function publicSeat({
  id,
  name,
  bot,
  role,
  reserved,
  standIn,
  autoAnswer,
  winsBefore,
}: TableSeat): PublicSeat {
  return { id, name, bot, suspect: role, reserved, standIn, autoAnswer, winsBefore };
}

export function viewOf(
  state: TableState,
  guest: GuestId | undefined,
  now: Time,
  outages: readonly Outage[] = [],
): TableView {
  const { seating, rules, play, phase } = state;
  const you = seatIndex(seating, guest);
  const mayAct = phase === "playing" && seatOf(seating, guest) !== undefined;
  const isAmong = (guests: readonly GuestId[] = []): boolean => !!guest && guests.includes(guest);
  return {
    game: seating.game,
    ...seating.settings,
    waitWhenEmpty: seating.settings.waitWhenEmpty ?? false,
    status: state.status,
    seats: seating.seats.map(publicSeat),
    you,
    version: state.version,
    legal: mayAct && play && you !== null ? rules.legal(play, you) : [],
    paused: phase === "paused",
    youHost: seating.host === guest,
    hostSeat: seatOf(seating, seating.host)?.id ?? null,
    waitingSince: new Date(clockStart(state, outages)).toISOString(),
    now: new Date(now).toISOString(),
    abandoned: seating.abandoned ?? null,
    rematch: seating.rematch ?? null,
    rematchOf: isAmong(seating.rematchOf?.guests) ? seating.rematchOf?.table : undefined,
    language: seating.language,
    gamesBefore: seating.gamesBefore,
    youBarred: isAmong(seating.barred) || undefined,
  };
}

/** Whether a game stands still until one of its people takes their seat back. */
export function isWaiting(view: TableView): boolean {
  return view.status === "playing" && isEmptyAndWaiting(view, view.seats);
}

/** The viewer's seat, unless they have none or have left it for good. */
export function ownSeat({ seats, you }: TableView): PublicSeat | undefined {
  const seat = you === null ? undefined : seats[you];
  return seat && isGuestSeat(seat) ? seat : undefined;
}

/** The table's level of help, or the viewer's handicap. */
export function ownHelp(view: TableView): string {
  return view.handicaps?.[ownSeat(view)?.id ?? ""] ?? view.help;
}

/** What the game's chart starts from, once the table has started. */
export function setupOf({ options, seats }: TableView): Setup {
  return { options, seats: seats.length, roles: seats.flatMap(({ suspect }) => suspect ?? []) };
}
