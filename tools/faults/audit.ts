import { isDeepStrictEqual } from "node:util";
import { readRecord, type Viewer, writeRecord } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import type { StoredEntry } from "@parlour/store";
import {
  announcedErasures,
  censor,
  censorTableEvent,
  type Fields,
  REMOVED,
  tellsMore,
} from "./secrets";

/** A promise of Parlour's that was not kept. */
export class CheckFailed extends Error {
  constructor(
    readonly kind:
      "lost" | "doubled" | "reordered" | "altered" | "illegal" | "secret" | "stuck" | "misbehaved",
    detail: string,
  ) {
    super(`${kind}: ${detail}`);
  }
}

export interface Shown {
  readonly seq: number;
  readonly at: string;
  readonly kind: string;
  readonly event: object;
}

export interface Acknowledgement {
  readonly id: string;
  readonly command: object;
  readonly version: number;
}

/** All that the servers ever told one client about a table, in the order that it came. */
export interface ClientLog {
  readonly seat: Viewer;
  readonly seatId?: string;
  readonly shown: readonly Shown[];
  readonly acknowledged: readonly Acknowledgement[];
}

export interface GameSettings {
  readonly game: string;
  readonly options: Readonly<Record<string, boolean>>;
  readonly seats: number;
}

type Erasures = ReturnType<typeof announcedErasures>;

/** Throws a `CheckFailed` unless the stream is a legal game that bears out every client's log. */
export function audit(
  settings: GameSettings,
  stream: readonly StoredEntry[],
  logs: readonly ClientLog[],
): void {
  checkNumbers("the store", stream);
  checkReceipts(stream);
  checkLegal(settings, stream);
  const erasures = announcedErasures(stream.map(({ event }) => event as Fields));
  checkErased(stream, erasures);
  for (const log of logs) {
    checkAcknowledged(stream, log);
    checkShown(stream, log, erasures);
  }
}

function nameOf(seat: Viewer): string {
  return seat === null ? "a spectator" : `seat ${seat}`;
}

function checkNumbers(holder: string, entries: readonly { seq: number }[]): void {
  for (const [index, { seq }] of entries.entries()) {
    const due = index + 1;
    if (seq === due) continue;
    const comesLater = entries.some((entry) => entry.seq === due);
    const kind = seq < due ? "doubled" : comesLater ? "reordered" : "lost";
    throw new CheckFailed(kind, `${holder} has entry ${seq} where ${due} belongs`);
  }
}

/** The run's clients never use an id twice, even at different seats. */
function checkReceipts(stream: readonly StoredEntry[]): void {
  const ids = new Set<string>();
  for (const { receipt } of stream) {
    if (!receipt) continue;
    if (ids.has(receipt.id))
      throw new CheckFailed("doubled", `command ${receipt.id} was played twice`);
    ids.add(receipt.id);
  }
}

function checkLegal({ game, options, seats }: GameSettings, stream: readonly StoredEntry[]): void {
  const events = stream.filter(({ kind }) => kind === "game").map(({ event }) => event);
  const players = Array.from({ length: seats }, (_, seat) => ({ name: nameOf(seat) }));
  const read = readRecord(
    { ...writeRecord(game, options, players, []), events },
    Object.values(GAMES),
  );
  if (!("error" in read)) return;
  throw new CheckFailed("illegal", `game event ${String(read.error.event)}: ${read.error.message}`);
}

function checkAcknowledged(
  stream: readonly StoredEntry[],
  { seat, acknowledged }: ClientLog,
): void {
  for (const { id, command, version } of acknowledged) {
    const receipt = stream[version - 1]?.receipt;
    if (receipt?.id === id && isDeepStrictEqual(JSON.parse(receipt.command), command)) continue;
    throw new CheckFailed(
      "lost",
      `${nameOf(seat)} was told that command ${id} made entry ${version}`,
    );
  }
}

function checkErased(stream: readonly StoredEntry[], erasures: Erasures): void {
  for (const [seq, fields] of erasures) {
    const event = stream[seq - 1]?.event as Fields | undefined;
    if (fields.every((field) => event?.[field] === REMOVED)) continue;
    throw new CheckFailed("secret", `entry ${seq} is said to be erased, but has its words`);
  }
}

function checkShown(
  stream: readonly StoredEntry[],
  { seat, seatId, shown }: ClientLog,
  erasures: Erasures,
): void {
  checkNumbers(nameOf(seat), shown);
  const censored = censor(seat);
  for (const got of shown) {
    const stored = stream[got.seq - 1];
    if (!stored)
      throw new CheckFailed("lost", `${nameOf(seat)} saw entry ${got.seq}, which is not stored`);
    const { seq, at, kind } = stored;
    const whole = stored.event as Fields;
    // The viewer may have got the entry before it was erased.
    const earlier = Object.entries(got.event).filter(([field]) =>
      erasures.get(seq)?.includes(field),
    );
    const event =
      kind === "game"
        ? censored(whole)
        : { ...censorTableEvent(whole, seatId), ...Object.fromEntries(earlier) };
    const due = { seq, at: new Date(at).toISOString(), kind, event };
    if (isDeepStrictEqual(got, due)) continue;
    throw new CheckFailed(
      got.at === due.at && tellsMore(got, due) ? "secret" : "altered",
      `${nameOf(seat)} saw ${JSON.stringify(got)} instead of ${JSON.stringify(due)}`,
    );
  }
}
