// Whom a table in play is waiting for, and until when.
import { itemAt, type Seat } from "@parlour/engine";
import { endOfWait, type Outage } from "./clocks";
import type { GuestId, SeatId, Time } from "./events";
import { botLevel, hasLastingStandIn, isEmptyAndWaiting, seatIndex, seatOf } from "./seating";
import type { TableState } from "./state";

/** Nobody can be nudged until they have had this long. */
const PATIENCE_MS = 60_000;
/** The time that a nudge gives, and the time in all once it has been answered. */
const NUDGE_MS = 60_000;
const ANSWERED_NUDGE_MS = 5 * 60_000;

/** The seat whose decision the game needs now. There is none while it is paused, or waits for its people. */
export function awaitedSeat({ rules, play, phase, seating }: TableState): Seat | null {
  if (!play || phase !== "playing") return null;
  return isEmptyAndWaiting(seating.settings, seating.seats) ? null : rules.awaited(play);
}

/** Whether this seat is asked for an answer that its owner has left to the table. */
export function isAutoAnswered({ rules, play, seating }: TableState, seat: Seat): boolean {
  return !!itemAt(seating.seats, seat).autoAnswer && !!play && rules.onTurn(play) !== seat;
}

/** The same seat, if its owner has to make the decision. */
export function awaitedOwner(state: TableState): Seat | null {
  const seat = awaitedSeat(state);
  if (seat === null || botLevel(itemAt(state.seating.seats, seat))) return null;
  return isAutoAnswered(state, seat) ? null : seat;
}

/** What a list says of a game in play. */
export interface Standing {
  /** Whose decision is needed, which may be an answer out of turn. `null` while the game stands still. */
  readonly awaited: Seat | null;
  /** Why it stands still: a pause, or that it waits for one of its people to come back. */
  readonly halt?: "paused" | "empty";
  readonly yourMove: boolean;
  /** A bot has the guest's seat until they take it back. */
  readonly yourStandIn?: true;
}

export function standingOf(state: TableState, guest: GuestId | undefined): Standing {
  const { seating, phase } = state;
  const own = seatOf(seating, guest);
  const isEmpty = isEmptyAndWaiting(seating.settings, seating.seats);
  return {
    awaited: awaitedSeat(state),
    halt: phase === "paused" ? phase : isEmpty ? "empty" : undefined,
    yourMove: own !== undefined && awaitedOwner(state) === seatIndex(seating, guest),
    yourStandIn: (own && hasLastingStandIn(own)) || undefined,
  };
}

/** When the running clock runs out, if one is running. */
export function deadlineOf(state: TableState, outages: readonly Outage[]): Time | null {
  const { turnSeconds } = state.seating.settings;
  if (turnSeconds === null || awaitedOwner(state) === null) return null;
  return endOfWait(state.waitingSince, turnSeconds * 1000, outages);
}

/** The time from which the awaited decision's clock counts. An outage moves it on. */
export function clockStart(state: TableState, outages: readonly Outage[]): Time {
  const deadline = deadlineOf(state, outages);
  const { turnSeconds } = state.seating.settings;
  return deadline === null ? state.waitingSince : deadline - (turnSeconds ?? 0) * 1000;
}

/** Someone without whom a game cannot go on, and whom no clock hurries. */
export interface HoldUp {
  /** The host of a paused game, or the awaited player of one with no clock. */
  readonly as: "host" | "player";
  /** `null` for a host who has no seat. */
  readonly seat: SeatId | null;
  readonly mayNudgeAt: Time;
  /** Once it has run out, the others may go on without them. */
  readonly nudge?: { readonly endsAt: Time; readonly isAnswered: boolean };
}

export function holdUp(state: TableState, outages: readonly Outage[] = []): HoldUp | undefined {
  const { seating, phase, nudge } = state;
  const held = (as: HoldUp["as"], seat: SeatId | null, since: Time): HoldUp => ({
    as,
    seat,
    mayNudgeAt: since + PATIENCE_MS,
    nudge: nudge && {
      endsAt: endOfWait(nudge.at, nudge.isAnswered ? ANSWERED_NUDGE_MS : NUDGE_MS, outages),
      isAnswered: nudge.isAnswered,
    },
  });
  if (phase === "paused") {
    return held("host", seatOf(seating, seating.host)?.id ?? null, state.pausedSince);
  }
  const seat = seating.settings.turnSeconds === null ? awaitedOwner(state) : null;
  if (seat === null) return undefined;
  return held("player", itemAt(seating.seats, seat).id, state.waitingSince);
}
