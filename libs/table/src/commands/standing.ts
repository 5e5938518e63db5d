import type { Draft } from "../draft";
import type { GuestId, SeatId } from "../events";
import { refusal } from "../refusal";
import { ownSeat, type TableSeat } from "../seating";

export function requireHost({ state }: Draft, guest: GuestId): void {
  if (state.seating.host !== guest) throw refusal("not-host");
}

export function requireSeat({ state }: Draft, guest: GuestId): TableSeat {
  const seat = ownSeat(state.seating, guest);
  if (!seat) throw refusal("not-seated");
  return seat;
}

export function namedSeat({ state }: Draft, id: SeatId): TableSeat {
  const seat = state.seating.seats.find((other) => other.id === id);
  if (!seat) throw refusal("no-such-seat");
  return seat;
}

export function requireOpen({ state }: Draft): void {
  if (state.phase === "open") return;
  throw refusal(state.play && state.phase !== "abandoned" ? "already-started" : "game-over");
}
