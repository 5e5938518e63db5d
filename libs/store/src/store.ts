import type { Capacity } from "./capacity";
import type { Deletion } from "./deletion";
import type { Devices } from "./devices";
import type { Guesses } from "./guesses";
import type { Heartbeat } from "./heartbeat";
import type { Moderation } from "./moderation";
import type { Pushes } from "./push";
import type { Ratings } from "./ratings";
import type { Result, Results } from "./results";
import type { Seeks } from "./seeks";

/** Times are milliseconds since 1970, from the caller's clock. The store never reads one itself. */
export type Time = number;

export type Status = "open" | "playing" | "finished" | "abandoned";

/** Proof that a command was accepted, kept on the last entry that it made. */
export interface Receipt {
  readonly guest: string;
  readonly id: string;
  /** The command as canonical JSON, to tell a resend from a reused id. */
  readonly command: string;
}

/** An entry with its secrets. The store does not look inside `event`. */
export interface StoredEntry {
  readonly seq: number;
  readonly at: Time;
  readonly kind: "game" | "table";
  readonly event: object;
  readonly receipt?: Receipt;
}

/** The one row a table that lists are read from. It can be rebuilt from the stream. */
export interface Summary {
  readonly table: string;
  readonly game: string;
  readonly status: Status;
  readonly listed: boolean;
  /** When it took this status. Lists are ordered by it, newest first, so moves do not reorder them. */
  readonly since: Time;
  readonly creator: string;
  /** Who makes the moves of a game in play. With `stand-ins`, some seat still has an owner. */
  readonly players: "guests" | "stand-ins" | "bots";
  /** The guests whose own lists show it: its host and its players. */
  readonly members: readonly string[];
  /** What a list shows of it. The store does not look inside. Missing if it cannot be read. */
  readonly details: object | undefined;
}

/** Something to tell a guest's browsers. It replaces any earlier one of its table and kind. */
export interface Push {
  readonly guest: string;
  /** The table that it opens. */
  readonly table: string;
  readonly kind: "turn" | "warning" | "rematch";
  /** The last entry of the commit that caused it. */
  readonly seq: number;
  readonly dueAt: Time;
}

export interface Append {
  readonly table: string;
  /** Never empty, and numbered on from the last entry that the writer knows. */
  readonly entries: readonly StoredEntry[];
  /** When the table next needs attention unasked; `null` once it is over. */
  readonly dueAt: Time | null;
  /** Given with a table's first entries and whenever it changes; most moves leave it as it is. */
  readonly summary?: Summary;
  /** The guests who take part by these entries. */
  readonly participants?: readonly string[];
  /** Earlier entries, whose events are replaced in the same commit. */
  readonly rewrites?: readonly Rewrite[];
  /** Put in the outbox by the same commit, once for each subscription that their guest has. */
  readonly pushes?: readonly Push[];
  /** Given with the entries that end a game, so it is kept exactly once. */
  readonly result?: Result;
}

export type Rewrite = Pick<StoredEntry, "seq" | "event">;

export interface ListQuery {
  readonly statuses: readonly Status[];
  /** That guest's tables, listed or not. Without it, listed tables only. */
  readonly member?: string;
  readonly game?: string;
  /** The last row of the page before. */
  readonly after?: Pick<Summary, "since" | "table">;
  readonly limit: number;
}

export interface Streams {
  /**
   * Writes all of it or none, and resolves once that is on disk. It gives `conflict` if the first
   * number is taken, and rejects if the write fails, when it may or may not have been committed.
   */
  append(append: Append): Promise<"appended" | "conflict">;
  /** The entries after `after`, in order. Empty for an unknown table. Rejects with `DamagedTable`. */
  read(table: string, after: number, limit?: number): Promise<StoredEntry[]>;
  /** The table's own entries without the game's, and without any that cannot be read. */
  readTableEntries(table: string): Promise<StoredEntry[]>;
  /** Every table that a guest has taken part in. */
  tablesOf(guest: string): Promise<string[]>;
  /** Moves `dueAt` on after an outage, unless the stream has grown past `version`. */
  postpone(table: string, dueAt: Time, version: number): Promise<void>;
  /** Clears a damaged table's `dueAt`. */
  setAside(table: string): Promise<void>;
  /** Takes a damaged table off every list, so that it is over, and can be pruned. */
  retire(table: string, rewrites: readonly Rewrite[]): Promise<void>;
  /** Tables whose `dueAt` is at or before `now`, most overdue first. */
  due(now: Time, limit: number): Promise<string[]>;
  list(query: ListQuery): Promise<Summary[]>;
  /** Every stream's id in rising order, a page at a time, whatever the summaries say. */
  tables(after: string | undefined, limit: number): Promise<string[]>;
  /** Replaces a summary and `dueAt`, unless the stream has grown past `version`. Says if it did. */
  resummarise(summary: Summary, dueAt: Time | null, version: number): Promise<boolean>;
}

export interface Guest {
  readonly id: string;
  readonly name: string;
  /** A program that said so when it started its session. */
  readonly bot: boolean;
}

export interface Visit {
  readonly at: Time;
  readonly address: string | null;
}

/** Tokens and transfer codes reach the store only as hashes. */
export interface Guests {
  create(guest: Guest, tokenHash: string, visit?: Visit): Promise<void>;
  byToken(tokenHash: string): Promise<Guest | undefined>;
  byId(guest: string): Promise<Guest | undefined>;
  /** When a guest last came, and from where, until that expires. */
  lastVisit(guest: string): Promise<Visit | undefined>;
  noteVisit(guest: string, visit: Visit): Promise<void>;
  rename(guest: string, name: string): Promise<void>;
  /** A guest has one transfer code at a time; this replaces any earlier one. */
  offerTransfer(guest: string, codeHash: string, expiresAt: Time): Promise<void>;
  /** When the guest's code expires, unless they have none or it has been used. */
  transferExpiry(guest: string): Promise<Time | undefined>;
  /** Whose code this is, if it can still be claimed. */
  byTransfer(codeHash: string, now: Time): Promise<Guest | undefined>;
  /** Uses up a code that has not expired, and gives its guest one more token. */
  claimTransfer(codeHash: string, tokenHash: string, now: Time): Promise<Guest | undefined>;
}

export type Marks = Readonly<Record<string, string>>;

/** Kept outside the streams: even a new entry number would tell the table that someone wrote. */
export interface Notebooks {
  /** Empty if nothing was ever written. */
  read(table: string, guest: string): Promise<Marks>;
  write(table: string, guest: string, marks: Marks): Promise<void>;
}

/** Who has a table open. */
export interface Attendance {
  /** Its members who are connected. */
  readonly here: readonly string[];
  /** How many others are. */
  readonly watching: number;
  /** When members were last heard from, with no subscription or at the end of one. */
  readonly seen?: Readonly<Record<string, Time>>;
}

/** Something changed on another node. Only a wake-up: it may be lost, late or repeated. */
export type Notice =
  | { readonly about: "entries" | "attendance"; readonly table: string }
  /** Their name, their transfer code or one of their notebooks. */
  | { readonly about: "guest"; readonly guest: string }
  /** Notices may have been missed, so anything may have changed. */
  | { readonly about: "everything" };

/** What nodes that share a store tell each other. A node that is alone hears nothing. */
export interface Peers {
  /** Whether other nodes may write to this store. */
  readonly shared: boolean;
  /** Whether no other node is connected to it now. */
  isAlone(): Promise<boolean>;
  listen(listener: (notice: Notice) => void): void;
  /** Tells the other nodes that something of a guest's own has changed. */
  announce(guest: string): Promise<void>;
  /** Publishes this node's attendance at a table; nobody present removes it, but for `seen`. */
  report(table: string, attendance: Attendance): Promise<void>;
  /** The other living nodes' attendance, added up. Tables with none are left out. */
  attendance(tables: readonly string[]): Promise<Map<string, Attendance>>;
}

export interface Store {
  readonly streams: Streams;
  readonly guests: Guests;
  readonly devices: Devices;
  readonly notebooks: Notebooks;
  readonly guesses: Guesses;
  readonly results: Results;
  readonly ratings: Ratings;
  readonly seeks: Seeks;
  readonly capacity: Capacity;
  readonly moderation: Moderation;
  readonly deletion: Deletion;
  readonly heartbeat: Heartbeat;
  readonly pushes: Pushes;
  readonly peers: Peers;
  /** Names this data: the same on every node, after a restart, and in a backup or a copy. Public. */
  id(): Promise<string>;
  /** Finishes the writes under way first. */
  close(): Promise<void>;
}
