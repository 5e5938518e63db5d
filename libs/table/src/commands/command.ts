import type { Game, GameCommand, Level, Random, State } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import type { TablePhase } from "../chart";
import type { Outage } from "../clocks";
import type { GuestId, SeatId, Settings, TableEvent, Time, WholeEvent } from "../events";
import { refusal, type Reason, type Refusal } from "../refusal";
import { seatOf, type Seating, type TableSeat } from "../seating";
import type { TableState } from "../state";

export type SettingsChange = Partial<Omit<Settings, "options" | "handicaps" | "rated">> & {
  readonly options?: Readonly<Record<string, unknown>>;
};

/** By seat. `null` takes a handicap back, and seats that are not named keep theirs. */
export type HandicapsChange = Readonly<Record<SeatId, string | null>>;

/**
 * What a guest may ask of a table. The API calls a `role` a `suspect`. It takes no `winsBefore`,
 * which is for a browser that lays its own next table.
 */
export type Command = Readonly<
  | ({ type: "configure"; handicaps?: HandicapsChange } & SettingsChange)
  /** With `accepting` it answers a rematch's offer, as the caller saw it at that `version`. */
  | {
      type: "sit";
      role?: string;
      winsBefore?: number;
      accepting?: { readonly version?: number; readonly formerSeat?: SeatId };
    }
  | { type: "addBot"; level: Level; name?: string; winsBefore?: number }
  | { type: "remove"; seat: SeatId; bar?: boolean }
  | { type: "handOver"; seat: SeatId }
  /** `version` is the last entry that the player saw. */
  | { type: "act"; version: number; command: GameCommand }
  | { type: "say"; text: string }
  | { type: "autoAnswer"; on: boolean }
  /** `offer` and `version` are the next table as the caller saw it. `replacing` names one that has closed. */
  | { type: "rematch"; offer?: string; version?: number; replacing?: string }
  /** Gives the caller's seat the caller's name. */
  | { type: "rename" }
  | { type: "start" | "leave" | "reclaim" | "takeHost" | "skip" }
  | { type: "pause" | "resume" | "abandon" | "nudge" | "stillHere" }
>;

export interface Caller {
  readonly id: GuestId;
  readonly name: string;
  /** A program that says so. */
  readonly bot: boolean;
}

/** All that a decision may know of the world outside its table. */
export interface World {
  readonly now: Time;
  readonly random: Random;
  /** A table whose game reaches this many events is abandoned. */
  readonly maxEntries: number;
  /** When a guest was last at the table, or `null` while they are. */
  readonly awaySince: (guest: GuestId) => Time | null;
  readonly outages: readonly Outage[];
  readonly newTableId: () => string;
}

/** What a command makes happen. The deal, and all else that follows unasked, is added to it. */
export type Outcome = readonly WholeEvent[];

export function tableEvents(...events: TableEvent[]): Outcome {
  return events.map((event) => ({ kind: "table", event }));
}

export function gameOf({ seating }: TableState): Game {
  return GAMES[seating.game];
}

const NOT_NOW: Readonly<Record<TablePhase, Reason>> = {
  open: "not-started",
  playing: "already-started",
  paused: "paused",
  finished: "game-over",
  abandoned: "game-over",
};

/** The refusal of something that this phase has no place for. */
export function notNow({ phase }: TableState): Refusal {
  return refusal(NOT_NOW[phase]);
}

export function requireOpen({ phase, play }: TableState): void {
  if (phase === "open") return;
  throw refusal(play && phase !== "abandoned" ? "already-started" : "game-over");
}

export function requirePlay(state: TableState): State {
  if (state.phase !== "playing" || !state.play) throw notNow(state);
  return state.play;
}

export function requireHost({ seating }: TableState, caller: Caller): void {
  requireUnrated(seating);
  if (seating.host !== caller.id) throw refusal("not-host");
}

export function requireUnrated({ settings }: Seating): void {
  if (settings.rated) throw refusal("not-host", "A rated table has no host.");
}

export function requireSeat({ seating }: TableState, caller: Caller): TableSeat {
  const seat = seatOf(seating, caller.id);
  if (!seat) throw refusal("not-seated");
  return seat;
}

export function requireSeatOrHost(state: TableState, caller: Caller): TableSeat | undefined {
  const { seating } = state;
  return seating.host === caller.id ? seatOf(seating, caller.id) : requireSeat(state, caller);
}

export function namedSeat({ seating }: TableState, id: SeatId): TableSeat {
  const seat = seating.seats.find((other) => other.id === id);
  if (!seat) throw refusal("no-such-seat");
  return seat;
}
