// What is stored of a game on this device. Every later release must open it.
import { writeRecord, type Branch, type GameRecord, type Seat } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { SeatId, Status, Time, WholeEntry } from "@parlour/table";
import type { Plan } from "./plan";

const SAVED_VERSION = 1;

/** A player's notebook, by cell. */
export type Marks = Readonly<Record<string, string>>;

export interface SavedGame {
  readonly entries: readonly WholeEntry[];
  readonly notebooks: Readonly<Record<SeatId, Marks>>;
}

/** What a list shows of a game. It is all public, and needs no rules to be read. */
export interface Summary extends Plan {
  readonly status: Status;
  readonly touchedAt: Time;
  readonly turn: Seat;
  readonly winners: readonly Seat[];
  readonly position: object;
  readonly branch?: Branch;
}

export interface StoredGame {
  readonly version: typeof SAVED_VERSION;
  /** Counts the saves. Each is made only on top of the one before. */
  readonly revision: number;
  readonly summary: Summary;
  /** A `SavedGame` in JSON, so that a list need not parse it. */
  readonly game: string;
  readonly checksum: number;
}

/** Why a stored game cannot be opened, with whatever can still be told of it. */
export interface Unreadable {
  readonly fault: "damaged" | "newer";
  readonly game?: GameId;
  readonly names: readonly string[];
}

/** FNV-1a. The games are folded without being judged, so this is what notices damage. */
function checksumOf(summary: unknown, game: string): number {
  const text = JSON.stringify(summary) + game;
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

export function toStored(saved: SavedGame, summary: Summary, revision: number): StoredGame {
  const game = JSON.stringify(saved);
  return { version: SAVED_VERSION, revision, summary, game, checksum: checksumOf(summary, game) };
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return Object(value) as Record<string, unknown>;
}

function isSound(value: unknown): value is StoredGame {
  const { version, revision, summary, game, checksum } = fieldsOf(value);
  if (version !== SAVED_VERSION || !Number.isInteger(revision) || typeof game !== "string")
    return false;
  try {
    return checksum === checksumOf(summary, game);
  } catch {
    // A browser can store what JSON cannot, such as a circle.
    return false;
  }
}

/** Judges whatever the browser gave back. It never throws. */
export function readStored(value: unknown, games: readonly GameId[]): StoredGame | Unreadable {
  const { version, summary } = fieldsOf(value);
  const { game: id, seats } = fieldsOf(summary);
  const game = games.find((known) => known === id);
  if (game && isSound(value)) return value;
  const isNewer = isSound(value) || (typeof version === "number" && version > SAVED_VERSION);
  const names = (Array.isArray(seats) ? seats : []).map((seat) => fieldsOf(seat).name);
  return {
    fault: isNewer ? "newer" : "damaged",
    game,
    names: names.filter((name) => typeof name === "string"),
  };
}

export function savedIn({ game }: StoredGame): SavedGame {
  return JSON.parse(game) as SavedGame;
}

/** The game with its secrets, as a file. */
export function recordOf({ entries }: SavedGame, summary: Summary): GameRecord {
  const { game, settings, seats, branch } = summary;
  const events = entries.flatMap((entry) => (entry.kind === "game" ? entry.event : []));
  const players = seats.map(({ name, bot }) => ({ name, bot }));
  return writeRecord(game, settings.options ?? {}, players, events, branch);
}
