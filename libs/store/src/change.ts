import type { Result } from "./results";
import { EVERYONE, PLAYERS } from "./schema";
import type { EntryRow, ListingRow, ResultRow, SummaryRow } from "./schema";
import type { Append, Push, Summary, Time } from "./store";

/** The rows of one write to a stream, made only if the stream is still at `expected`. */
export interface Change {
  readonly table: string;
  readonly expected: number;
  readonly dueAt: Time | null;
  readonly entries: readonly EntryRow[];
  readonly summary?: SummaryRow;
  /** Replace the table's listings whenever there is a summary. */
  readonly listings?: readonly ListingRow[];
  readonly participants?: readonly string[];
  readonly rewrites?: readonly Pick<EntryRow, "seq" | "event">[];
  readonly pushes?: readonly Push[];
  readonly results?: readonly ResultRow[];
}

/** Throws on a malformed append here, before it can share a commit with sound ones. */
export function appending(append: Append): Change {
  const { table, entries, dueAt, summary, participants, pushes, result } = append;
  const first = entries[0]?.seq ?? 0;
  if (!Number.isInteger(first) || first < 1 || entries.some(({ seq }, i) => seq !== first + i)) {
    throw new RangeError("An append needs entries numbered one after another, from 1 or later");
  }
  if (entries.some(({ at }) => !Number.isFinite(at))) {
    throw new RangeError("An entry's time must be a finite number");
  }
  const rows = entries.map(({ seq, at, kind, event, receipt }) => ({
    table_id: table,
    seq,
    at,
    kind,
    event: JSON.stringify(event),
    receipt: receipt ? JSON.stringify(receipt) : null,
  }));
  const rewrites = append.rewrites?.map(({ seq, event }) => ({
    seq,
    event: JSON.stringify(event),
  }));
  const change = {
    table,
    expected: first - 1,
    dueAt,
    entries: rows,
    participants,
    rewrites,
    pushes,
    results: result && resultRows(table, result),
  };
  return summary ? { ...change, ...summaryRows(table, summary) } : change;
}

export function resummarising(summary: Summary, dueAt: Time | null, version: number): Change {
  const { table } = summary;
  return { table, expected: version, dueAt, entries: [], ...summaryRows(table, summary) };
}

export function resultRows(table: string, { game, at, isRated, seats }: Result): ResultRow[] {
  return seats.map(({ guest, bot, place, won, forfeit }, seat) => ({
    table_id: table,
    seat,
    game,
    at,
    guest,
    bot,
    place,
    won: won ? 1 : 0,
    forfeit,
    is_rated: isRated ? 1 : 0,
    rated_as: null,
    mu_before: null,
    mu_after: null,
    rated_games: null,
  }));
}

function summaryRows(table: string, summary: Summary): Pick<Change, "summary" | "listings"> {
  const { game, status, since } = summary;
  const audiences = new Set(summary.members);
  if (summary.listed) audiences.add(EVERYONE);
  return {
    summary: {
      table_id: table,
      game,
      status,
      listed: summary.listed ? 1 : 0,
      since,
      creator: summary.creator,
      bots_only: PLAYERS[summary.players],
      members: JSON.stringify(summary.members),
      details: JSON.stringify(summary.details),
    },
    listings: [...audiences].map((audience) => ({
      table_id: table,
      audience,
      game,
      status,
      since,
    })),
  };
}
