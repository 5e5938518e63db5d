import type { GameCommand, Level, Seat } from "@parlour/engine";
import type { Help } from "@parlour/cluedo";
import type { GameId } from "@parlour/games";
import type { Status, Summary, Time } from "@parlour/store";
import type { AbandonCause, GuestId, Pace, SeatId, StandInCause } from "./events";
import { guestSeats, ownSeat, seatIndex, type TableSeat } from "./seating";
import { statusOf, type TableState } from "./stream";

export interface PublicSeat {
  readonly id: SeatId;
  readonly name: string;
  readonly bot?: Level | "external";
  readonly suspect?: string;
  readonly reserved?: true;
  readonly standIn?: StandInCause;
}

/** A table as one caller may see it. */
export interface TableView {
  readonly game: GameId;
  readonly options: Readonly<Record<string, boolean>>;
  readonly status: Status;
  readonly seats: readonly PublicSeat[];
  readonly you: Seat | null;
  readonly version: number;
  readonly legal: readonly GameCommand[];
  readonly listed: boolean;
  readonly turnSeconds: number | null;
  readonly help: Help;
  readonly pace: Pace;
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
}

/** What a list shows of a table. It is stored in the table's summary. */
export interface Details {
  readonly seats: readonly PublicSeat[];
  readonly winners: readonly Seat[];
  readonly dealt: boolean;
}

function publicSeat({ id, name, bot, suspect, reserved, standIn }: TableSeat): PublicSeat {
  return { id, name, bot, suspect, reserved, standIn };
}

export function viewOf(state: TableState, guest: GuestId | undefined, now: Time): TableView {
  const { seating, game, play, phase } = state;
  const you = seatIndex(seating, guest);
  const mayAct = phase === "playing" && ownSeat(seating, guest) !== undefined;
  return {
    game: seating.game,
    ...seating.settings,
    status: statusOf(phase),
    seats: seating.seats.map(publicSeat),
    you,
    version: state.version,
    legal: mayAct && play && you !== null ? game.legal(play, you) : [],
    paused: phase === "paused",
    youHost: seating.host === guest,
    hostSeat: ownSeat(seating, seating.host)?.id ?? null,
    waitingSince: new Date(state.waitingSince).toISOString(),
    now: new Date(now).toISOString(),
    abandoned: seating.abandoned ?? null,
    rematch: seating.rematch ?? null,
  };
}

export function summaryOf({ id, seating, game, play, phase, since }: TableState): Summary {
  const players = guestSeats(seating).map(({ guest }) => guest);
  const details: Details = {
    seats: seating.seats.map(publicSeat),
    winners: play ? game.winners(play) : [],
    dealt: play !== undefined,
  };
  return {
    table: id,
    game: seating.game,
    status: statusOf(phase),
    listed: seating.settings.listed,
    since,
    creator: seating.creator,
    botsOnly: statusOf(phase) === "playing" && players.length === 0,
    // A waiting room that came to nothing is no game of anyone's.
    members: phase === "abandoned" && !play ? [] : [...new Set([seating.host, ...players])],
    details,
  };
}
