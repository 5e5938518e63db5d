// What the others can do about someone who has gone, and what that person can do about it.
import { isSlow } from "../clocks";
import type { GuestId, SeatId } from "../events";
import { refusal } from "../refusal";
import { botLevel, hasLastingStandIn, seatOf } from "../seating";
import { isOver, type TableState } from "../state";
import { AWAY_MS } from "../view";
import { holdUp, type HoldUp } from "../waiting";
import { gameOf, namedSeat, notNow, requireSeat, requireSeatOrHost } from "./command";
import { requireUnrated, tableEvents } from "./command";
import type { Caller, Outcome, World } from "./command";

function guestBehind(state: TableState, { seat }: HoldUp): GuestId {
  return seat === null ? state.seating.host : namedSeat(state, seat).owner;
}

/** They have been away for a minute, or have let a nudge run out. */
function requireGone(state: TableState, guest: GuestId, { awaySince, now, outages }: World): void {
  const since = awaySince(guest);
  if (since !== null && now - since >= AWAY_MS) return;
  const held = holdUp(state, outages);
  if (held?.nudge && held.nudge.endsAt <= now && guestBehind(state, held) === guest) return;
  throw refusal("not-away");
}

/** So that a host who has vanished cannot keep a table from starting, or paused for good. */
export function takeHost(state: TableState, caller: Caller, world: World): Outcome {
  const { seating, phase } = state;
  const seat = requireSeat(state, caller);
  requireUnrated(seating);
  if (seating.host === caller.id) return [];
  const hostSeat = seatOf(seating, seating.host);
  if (phase === "playing" && isSlow(seating.settings) && hostSeat && !hasLastingStandIn(hostSeat)) {
    throw refusal("not-away", "Being away from a slow table is normal.");
  }
  requireGone(state, seating.host, world);
  return tableEvents({ type: "hostChanged", seat: seat.id, guest: caller.id });
}

export function handOver(state: TableState, caller: Caller, id: SeatId, world: World): Outcome {
  requireSeatOrHost(state, caller);
  const seat = namedSeat(state, id);
  if (seat.standIn) return [];
  if (state.seating.settings.turnSeconds !== null) throw refusal("has-clock");
  if (botLevel(seat)) throw refusal("not-away");
  requireGone(state, seat.owner, world);
  return tableEvents({ type: "stoodIn", seat: id, cause: "away" });
}

export function reclaim(state: TableState, caller: Caller): Outcome {
  const seat = requireSeat(state, caller);
  return seat.standIn ? tableEvents({ type: "returned", seat: seat.id }) : [];
}

export function nudge(state: TableState, caller: Caller, { now }: World): Outcome {
  const by = requireSeatOrHost(state, caller)?.id ?? null;
  if (state.status !== "playing") throw notNow(state);
  const held = holdUp(state);
  if (!held || guestBehind(state, held) === caller.id) throw refusal("nobody-to-nudge");
  if (held.nudge) return [];
  if (now < held.mayNudgeAt) throw refusal("nobody-to-nudge");
  return tableEvents({ type: "nudged", seat: held.seat, by });
}

/** Buys time once for each nudge, so that it cannot hold a table for ever. */
export function stillHere(state: TableState, caller: Caller): Outcome {
  requireSeatOrHost(state, caller);
  const held = holdUp(state);
  if (!held?.nudge || held.nudge.isAnswered || guestBehind(state, held) !== caller.id) return [];
  return tableEvents({ type: "stillHere", seat: held.seat });
}

export function autoAnswer(state: TableState, caller: Caller, on: boolean): Outcome {
  const seat = requireSeat(state, caller);
  if (isOver(state)) throw notNow(state);
  const isSo = !gameOf(state).answerer || on === (seat.autoAnswer ?? false);
  return isSo ? [] : tableEvents({ type: "autoAnswer", seat: seat.id, on });
}
