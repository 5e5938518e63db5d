import type { GameRecord } from "@parlour/engine";
import type { Command, Entry, PresenceView, TableView } from "@parlour/table";
import type { Clock } from "../server/clock";

/** A player's notebook, by cell. An empty mark rubs one out. */
export type Marks = Readonly<Record<string, string>>;

/** All that a page can ask a table to do. */
export type TableRequest =
  | Exclude<Command, { type: "act" | "say" | "rename" }>
  /** A move that arrives again under the same `id` changes nothing. */
  | (Extract<Command, { type: "act" }> & { readonly id: string })
  /** So does a line. `after` is the table's version when it was written, and is not sent. */
  | { readonly type: "say"; readonly text: string; readonly id: string; readonly after: number }
  | { readonly type: "mark"; readonly marks: Marks };

export interface Answer {
  /** The table's version with the change in it, if the request adds entries. */
  readonly version?: number;
  /** For `rematch`: the next table. */
  readonly table?: string;
}

export interface Watcher {
  /** In order, and without a gap. */
  readonly onEntries: (entries: readonly Entry[]) => void;
  readonly onPresence: (presence: PresenceView) => void;
  /** Nothing more will come. */
  readonly onError: (error: unknown) => void;
}

/**
 * One viewer's way to one table, wherever that table runs. A call waits until the table is in
 * reach, and is made once: trying again is the machines' work. A refusal rejects with an error
 * that has a `reason`. Any other error means that the call may or may not have been heard.
 */
export interface TableConnection {
  readonly id: string;
  readonly clock: Clock;
  view(): Promise<TableView>;
  /** Reports the entries that follow `after`. Gives the function that stops it. */
  watch(after: number, watcher: Watcher): () => void;
  send(request: TableRequest): Promise<Answer>;
  /** Reports a seated viewer's notebook, and each change to it. Gives the function that stops it. */
  watchMarks(onMarks: (marks: Marks) => void, onError: Watcher["onError"]): () => void;
  /** The game with its secrets, once it is over. */
  record(): Promise<GameRecord>;
}
