import type { GameTypes, Seat } from "./game";

export const RECORD_FORMAT = "parlour-record";
export const RECORD_VERSION = 1;

export interface RecordSeat {
  readonly name: string;
  readonly bot?: string;
}

/** What becomes of the cards that a seat could not see, when it plays on. */
export const BRANCH_CARDS = ["dealt-again", "same"] as const;

/** Where a game left the record that it was played on from. */
export interface Branch {
  /** How many events were taken from that record. */
  readonly at: number;
  /** The seat that was taken over. Bots played the others. */
  readonly seat: Seat;
  readonly cards: (typeof BRANCH_CARDS)[number];
}

/** A game as a file. Its events are whole, and may stop anywhere after the first. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly game: string;
  readonly options: T["options"];
  readonly seats: readonly RecordSeat[];
  readonly events: readonly T["event"][];
  readonly branch?: Branch;
}

export function writeRecord<T extends GameTypes>(
  game: string,
  options: T["options"],
  seats: readonly RecordSeat[],
  events: readonly T["event"][],
  branch?: Branch,
): GameRecord<T> {
  const head = { format: RECORD_FORMAT, version: RECORD_VERSION, game, options, seats } as const;
  return { ...head, ...(branch && { branch }), events };
}
