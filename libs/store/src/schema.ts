import type { Generated, Kysely } from "kysely";
import type { Ban, Revocation } from "./moderation";
import type { PushSubscription } from "./push";
import type { Placing } from "./results";
import type { Push, Status, StoredEntry, Time } from "./store";

/**
 * A value kept as JSON in a text column. Unlike bare text or `jsonb`, that gives back key order,
 * NUL and lone surrogates from both databases.
 */
type Json = string;

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** The head of a stream. Moving `version` on is what settles a race between two writers. */
export interface StreamRow {
  table_id: string;
  version: number;
  due_at: Time | null;
}

export interface EntryRow {
  table_id: string;
  seq: number;
  at: Time;
  kind: StoredEntry["kind"];
  event: Json;
  receipt: Json | null;
}

/** `bots_only` began as a flag. */
export const PLAYERS = { guests: 0, bots: 1, "stand-ins": 2 } as const;

export interface SummaryRow {
  table_id: string;
  game: string;
  status: Status;
  listed: Flag;
  since: Time;
  creator: string;
  bots_only: (typeof PLAYERS)[keyof typeof PLAYERS];
  members: Json;
  details: Json;
}

/** The audience of the public lists. Any other audience is a guest. */
export const EVERYONE = "";

/** A guest as one who had a seat in a game that is over. */
export function playerAudience(guest: string): string {
  return `played:${guest}`;
}

/** An index of the summaries: a table's place in one audience's lists. */
export interface ListingRow {
  table_id: string;
  audience: string;
  game: string;
  status: Status;
  since: Time;
}

export interface GuestRow {
  id: string;
  name: Json;
  bot: Flag;
}

/** It names no guest, so one whose subscription is gone tells nothing until it is swept up. */
export interface PushRow {
  subscription: string;
  table_id: string;
  kind: Push["kind"];
  seq: number;
  due_at: Time | null;
  looks: Generated<number>;
  failures: Generated<number>;
  sent_at: Time | null;
  sent_move: number | null;
}

/** One seat of a game that is over. It is written by the commit that ends the game. */
export interface ResultRow {
  table_id: string;
  seat: number;
  game: string;
  at: Time;
  guest: string | null;
  bot: string | null;
  place: number;
  won: Flag;
  forfeit: Placing["forfeit"];
  is_rated: Flag;
  /** The game's number in the order of rating. These four are empty until it has been rated. */
  rated_as: number | null;
  mu_before: number | null;
  mu_after: number | null;
  rated_games: number | null;
}

/** It can be rebuilt from the results. */
export interface RatingRow {
  guest: string;
  game: string;
  mu: number;
  sigma: number;
  games: number;
  is_provisional: Flag;
  /** Whether the guest is among the leaderboard's members, kept here for its index. */
  is_listed: Flag;
}

export interface DeviceRow {
  /** Its token's. */
  hash: string;
  guest: string;
  browser: string | null;
  system: string | null;
  first_at: Time;
  last_at: Time;
}

export interface Schema {
  /** One row. */
  server: { id: string };
  /** One row, once a server has run. */
  heartbeat: { id: number; at: Time; outages: Json };
  streams: StreamRow;
  entries: EntryRow;
  summaries: SummaryRow;
  listings: ListingRow;
  guests: GuestRow;
  tokens: { hash: string; guest: string };
  transfers: { guest: string; code_hash: string; expires_at: Time };
  notebooks: { table_id: string; guest: string; marks: Json };
  guesses: { table_id: string; guest: string; guess: Json; after_events: number; at: Time };
  /** Every guest who made a table, sat at it or wrote there. */
  participants: { guest: string; table_id: string };
  table_addresses: { table_id: string; address: string };
  visits: { guest: string; at: Time; address: string | null };
  /** A row stays until the guest's words are out of the streams, and then out of the files. */
  erasures: { guest: string; is_done: Flag };
  reports: { table_id: string; seq: number; reporter: string; at: Time };
  bans: Ban;
  operator_keys: { hash: string; expires_at: Time };
  revocations: Revocation;
  /** One row. */
  push_keys: { id: 1; public_key: string; private_key: string };
  push_subscriptions: PushSubscription;
  push_outbox: PushRow;
  results: ResultRow;
  ratings: RatingRow;
  leaderboard_members: { guest: string };
  devices: DeviceRow;
  guest_keys: { guest: string; hash: string; at: Time };
}

export type Db = Kysely<Schema>;

export type Dialect = "sqlite" | "postgres";

/** An open database at this release's schema. */
export interface Connection {
  readonly db: Db;
  readonly dialect: Dialect;
  close(): Promise<void>;
}
