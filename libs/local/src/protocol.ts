// What a page and its table say to each other. It is plain data, so that it can cross to a worker.
import type { Branch } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { Command, SeatId, Status } from "@parlour/table";
import type { Marks, Unreadable } from "./saved-game";

export type LocalRequest =
  | Exclude<Command, { type: "rename" }>
  | { readonly type: "join"; readonly name: string }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "mark"; readonly marks: Marks };

/** An error would lose its reason on the way out of a worker. */
export type LocalAnswer = { readonly version: number } | { readonly refused: string };

/**
 * Why a table has stopped for good. `overtaken`: it could not be saved for a while, and another tab
 * has played on meanwhile.
 */
export type Fault =
  Unreadable["fault"] | "missing" | "no-storage" | "overtaken" | "refused" | "failed";

export interface Running {
  readonly game: GameId;
  readonly status: Status;
  readonly people: readonly SeatId[];
  /** False while the browser refuses to store it. */
  readonly isSaved: boolean;
  readonly branch?: Branch;
}

export type LocalStatus = Running | { readonly fault: Fault };
