import type { GameTypes } from "./game";

export const RECORD_FORMAT = "parlour-record";
export const RECORD_VERSION = 1;

export interface RecordSeat {
  readonly name: string;
  readonly bot?: string;
}

/** A game as a file. Its events are whole, and may stop anywhere after the first. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly game: string;
  readonly options: T["options"];
  readonly seats: readonly RecordSeat[];
  readonly events: readonly T["event"][];
}

export function writeRecord<T extends GameTypes>(
  game: string,
  options: T["options"],
  seats: readonly RecordSeat[],
  events: readonly T["event"][],
): GameRecord<T> {
  return { format: RECORD_FORMAT, version: RECORD_VERSION, game, options, seats, events };
}
