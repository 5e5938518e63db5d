import { z } from "zod";
import { quoted, refuseFile, type RefusedFile } from "./file-error";
import { Fold } from "./fold";
import type { Game, GameTypes, Setup, State } from "./game";
import { readOptions } from "./options";
import { BRANCH_CARDS, RECORD_FORMAT, RECORD_VERSION, writeRecord } from "./record";
import type { Branch, GameRecord, RecordSeat } from "./record";

/** Why JSON is not a record, short of breaking a game's rules. */
export const RECORD_CODES = [
  "not-a-record",
  "newer-version",
  "bad-record",
  "unknown-game",
  "unknown-option",
  "bad-option",
  "bad-seats",
  "no-events",
  "unknown-event",
  "bad-event",
  "after-the-end",
] as const;
export type RecordCode = (typeof RECORD_CODES)[number];

/** A record whose every event has been judged. */
export interface OpenedRecord<T extends GameTypes = GameTypes> {
  /** With every option filled in, and without the keys that this release does not know. */
  readonly record: GameRecord<T>;
  readonly game: Game<T>;
  readonly setup: Setup<T>;
  /** The whole state after the last event. */
  readonly state: State<T>;
}

type RefusedRecord<T extends GameTypes> = RefusedFile<RecordCode | T["code"]>;

/** Judges any JSON value as a record of one of these games. It never throws. */
export function readRecord<T extends GameTypes>(
  json: unknown,
  games: readonly Game<T>[],
): OpenedRecord<T> | RefusedRecord<T> {
  if (!isObject(json) || json.format !== RECORD_FORMAT) {
    const message = `This is not a Parlour record: it lacks "format": "${RECORD_FORMAT}".`;
    return refuseFile("not-a-record", message);
  }
  if (typeof json.version === "number" && json.version > RECORD_VERSION) {
    const message = `The record has version ${json.version}, newer than this Parlour reads (${RECORD_VERSION}). Update Parlour.`;
    return refuseFile("newer-version", message);
  }
  if (json.version !== RECORD_VERSION) return misshapen("version", `the number ${RECORD_VERSION}`);

  if (typeof json.game !== "string") return misshapen("game", "a game's name");
  const game = games.find(({ id }) => id === json.game);
  if (!game) {
    const known = games.map(({ id }) => id).join(", ");
    return refuseFile(
      "unknown-game",
      `There is no game ${quoted(json.game)}; Parlour has: ${known}.`,
    );
  }

  const given = json.options ?? {};
  if (!isObject(given)) return misshapen("options", "an object");
  const read = readOptions(game, given);
  if ("code" in read) return refuseFile(read.code, read.message);

  if (!Array.isArray(json.seats)) return misshapen("seats", "a list");
  const seats = readSeats(game, json.seats);
  if ("error" in seats) return seats;

  if (!Array.isArray(json.events)) return misshapen("events", "a list");
  const setup = { options: read.options, seats: seats.length };
  const judged = readEvents(game, setup, json.events);
  if ("error" in judged) return judged;

  const branch = readBranch(json.branch, seats.length, judged.events.length);
  const record = writeRecord<T>(game.id, read.options, seats, judged.events, branch);
  return { record, game, setup, state: judged.state };
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function misshapen(key: string, shape: string): RefusedFile<RecordCode> {
  return refuseFile("bad-record", `The record's "${key}" must be ${shape}.`);
}

function readSeats(
  { id, seats: { min, max } }: Pick<Game, "id" | "seats">,
  given: readonly unknown[],
): RecordSeat[] | RefusedFile<RecordCode> {
  if (given.length < min || given.length > max) {
    return refuseFile(
      "bad-seats",
      `A game of ${id} has ${min} to ${max} seats, not ${given.length}.`,
    );
  }
  const seats: RecordSeat[] = [];
  for (const seat of given) {
    if (!isObject(seat) || typeof seat.name !== "string") {
      return refuseFile("bad-seats", `Seat ${seats.length} must have a "name" that is text.`);
    }
    const { name, bot } = seat;
    seats.push(typeof bot === "string" ? { name, bot } : { name });
  }
  return seats;
}

/** A file may use this key for something of its own, so any other value is ignored. */
function readBranch(given: unknown, seats: number, events: number): Branch | undefined {
  const schema = z.object({
    at: z.int().min(1).max(events),
    seat: z.int().min(0).lt(seats),
    cards: z.enum(BRANCH_CARDS),
  });
  return given === undefined ? undefined : schema.safeParse(given).data;
}

function readEvents<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  given: readonly unknown[],
): { events: T["event"][]; state: State<T> } | RefusedRecord<T> {
  if (given.length === 0) return refuseFile("no-events", "The record has no events.");
  const fold = new Fold(game, setup);
  const events: T["event"][] = [];
  for (const [index, value] of given.entries()) {
    const read = readEvent(game, value, index);
    if ("error" in read) return read;
    if (fold.state.status === "done") {
      return refuseFile("after-the-end", "No event can follow the end of the game.", index);
    }
    const violation = game.check(fold.state, read.event);
    if (violation) return refuseFile(violation.code, violation.message, index);
    fold.apply(read.event);
    events.push(read.event);
  }
  return { events, state: fold.state };
}

function readEvent<T extends GameTypes>(
  game: Game<T>,
  value: unknown,
  index: number,
): { event: T["event"] } | RefusedFile<RecordCode> {
  if (!isObject(value) || typeof value.type !== "string") {
    return refuseFile("bad-event", 'An event must be an object with a "type".', index);
  }
  const { data, error } = game.eventSchema.safeParse(value);
  if (!error) return { event: value.standIn === true ? { ...data, standIn: true } : data };

  const field = error.issues[0]?.path.join(".") ?? "";
  const type = quoted(value.type);
  return field === "type"
    ? refuseFile("unknown-event", `A game of ${game.id} has no event ${type}.`, index)
    : refuseFile("bad-event", `The field "${field}" of ${type} is missing or not valid.`, index);
}

/**
 * A list in an event. Its length is judged before its items, as zod would otherwise describe each of
 * a damaged file's million bad items, and run out of memory doing so.
 */
export function shortList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(100).pipe(z.array(item));
}
