import { isViolation, judge, type GameCommand, type GameEvent, type Seat } from "@parlour/engine";
import type { Draft } from "../draft";
import type { GuestId } from "../events";
import { Refusal, refusal } from "../refusal";
import { guestSeats } from "../seating";
import { requireHost, requireSeat } from "./standing";

export interface Act {
  readonly id: string;
  readonly version: number;
  readonly command: unknown;
}

export function judged(draft: Draft, seat: Seat, command: GameCommand): GameEvent {
  const event = judge(draft.state.game, draft.play, seat, command, draft.random);
  if (isViolation(event)) throw new Refusal("illegal", event.code, event.message);
  return event;
}

/** A player's command. Gives the version that it made, the first time and on every resend. */
export function act(draft: Draft, guest: GuestId, { id, version, command: given }: Act): number {
  const { game, seating, lastMove } = draft.state;
  const parsed = game.commandSchema.safeParse(given);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path[0] ?? "type";
    throw refusal("bad-command", `That is not a command of ${game.id}: check "${String(field)}".`);
  }
  // Parsing orders the keys and drops unknown ones, so equal commands give equal text.
  const command = JSON.stringify(parsed.data);
  const receipt = draft.stream.receipt(guest, id);
  if (receipt) {
    if (receipt.command !== command) throw refusal("id-reused");
    return receipt.version;
  }

  const seat = requireSeat(draft, guest);
  if (version < lastMove) throw refusal("stale");
  if (version > draft.state.version) throw refusal("future-version");
  const event = judged(draft, seating.seats.indexOf(seat), parsed.data);
  // Making a move is as good a way of coming back as saying so.
  if (seat.standIn) draft.note({ type: "returned", seat: seat.id });
  draft.move(event);
  draft.sign({ guest, id, command });
  return draft.state.version;
}

export function pause(draft: Draft, guest: GuestId): void {
  requireHost(draft, guest);
  if (draft.state.phase !== "paused") draft.note({ type: "paused" });
}

export function resume(draft: Draft, guest: GuestId): void {
  requireHost(draft, guest);
  if (draft.state.phase !== "playing") draft.note({ type: "resumed" });
}

export function abandon(draft: Draft, guest: GuestId): void {
  requireHost(draft, guest);
  if (draft.state.phase !== "abandoned") draft.note({ type: "abandoned", cause: "host" });
}

/** Has the bots play without a pause until the caller's next turn or, once out, to the end. */
export function skip(draft: Draft, guest: GuestId): void {
  const seat = requireSeat(draft, guest);
  const { game, seating, hurried } = draft.state;
  if (guestSeats(seating).length > 1) throw refusal("not-alone");
  const index = seating.seats.indexOf(seat);
  const isOwnMove = game.awaited(draft.play) === index && game.onTurn(draft.play) === index;
  if (isOwnMove) return;
  if (hurried !== index) draft.note({ type: "hurried", seat: seat.id });
  if (game.isOut(draft.play, index) && !seat.standIn) {
    draft.note({ type: "stoodIn", seat: seat.id, cause: "skipped" });
  }
}
