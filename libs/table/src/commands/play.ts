import { isViolation, judge } from "@parlour/engine";
import type { GameCommand, GameEvent, Random, Seat } from "@parlour/engine";
import type { TableEvent } from "../events";
import { Refusal, refusal } from "../refusal";
import { guestSeats, hasLastingStandIn, isEmptyAndWaiting } from "../seating";
import type { TableState } from "../state";
import { gameOf, requireHost, requirePlay, requireSeat, tableEvents } from "./command";
import type { Caller, Outcome } from "./command";

/** Parsing orders the keys and drops unknown ones, so equal commands come out alike. */
export function parseMove(state: TableState, given: unknown): GameCommand {
  const game = gameOf(state);
  const parsed = game.commandSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path[0] ?? "type";
  throw refusal("bad-command", `That is not a command of ${game.id}: check "${String(field)}".`);
}

export function judgeMove(
  state: TableState,
  seat: Seat,
  command: GameCommand,
  random: Random,
): GameEvent {
  const event = judge(state.rules, requirePlay(state), seat, command, random);
  if (isViolation(event)) throw new Refusal("illegal", event.code, event.message);
  return event;
}

export function act(
  state: TableState,
  caller: Caller,
  { version, command }: { readonly version: number; readonly command: GameCommand },
  random: Random,
): Outcome {
  const seat = requireSeat(state, caller);
  if (version < state.lastMove) throw refusal("stale");
  if (version > state.version) throw refusal("future-version");
  const event = judgeMove(state, state.seating.seats.indexOf(seat), command, random);
  // Making a move is as good a way of coming back as saying so.
  const comingBack = seat.standIn ? tableEvents({ type: "returned", seat: seat.id }) : [];
  const catchingUp = state.misses[seat.id] ? tableEvents({ type: "caughtUp", seat: seat.id }) : [];
  return [...comingBack, ...catchingUp, { kind: "game", event }];
}

export function pause(state: TableState, caller: Caller): Outcome {
  requireHost(state, caller);
  return state.phase === "paused" ? [] : tableEvents({ type: "paused" });
}

export function resume(state: TableState, caller: Caller): Outcome {
  requireHost(state, caller);
  return state.phase === "playing" ? [] : tableEvents({ type: "resumed" });
}

export function abandon(state: TableState, caller: Caller): Outcome {
  requireHost(state, caller);
  return state.phase === "abandoned" ? [] : tableEvents({ type: "abandoned", cause: "host" });
}

/** Has the bots play without a pause until the caller's next turn or, once out, to the end. */
export function skip(state: TableState, caller: Caller): Outcome {
  const seat = requireSeat(state, caller);
  const { rules, seating } = state;
  if (guestSeats(seating).length > 1) throw refusal("not-alone");
  const play = requirePlay(state);
  const index = seating.seats.indexOf(seat);
  if (rules.awaited(play) === index && rules.onTurn(play) === index) return [];
  const events: TableEvent[] = [];
  if (state.hurried !== index) events.push({ type: "hurried", seat: seat.id });
  const isWaitedFor = isEmptyAndWaiting(seating.settings, seating.seats);
  if (rules.isOut(play, index) && (!hasLastingStandIn(seat) || isWaitedFor)) {
    events.push({ type: "stoodIn", seat: seat.id, cause: "skipped" });
  }
  return tableEvents(...events);
}
