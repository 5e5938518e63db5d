import type { Seat } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { DamagedTable, type Attendance, type Status, type Summary } from "@parlour/store";
import { deadlineOf, nextDuty, refusal, seatOf, waitsFor, type GuestId } from "@parlour/table";
import { fromStore, skipDamage, type Environment } from "./environment";
import { History } from "./history";
import type { LiveTable } from "./live-table";
import { summaryOf, type Details } from "./summary";
import type { Tables } from "./tables";

export const SHELVES = ["open", "live", "finished", "mine", "myFinished"] as const;
export type Shelf = (typeof SHELVES)[number];

const CONTENTS: Readonly<Record<Shelf, { statuses: Status[]; isOwn: boolean }>> = {
  open: { statuses: ["open"], isOwn: false },
  live: { statuses: ["playing"], isOwn: false },
  finished: { statuses: ["finished"], isOwn: false },
  mine: { statuses: ["open", "playing"], isOwn: true },
  myFinished: { statuses: ["finished", "abandoned"], isOwn: true },
};

export interface ListedTable extends Details {
  readonly table: string;
  readonly game: GameId;
  readonly status: Status;
  readonly since: string;
  /** For a game in play. */
  readonly live?: {
    readonly position: object;
    readonly turn: Seat;
    readonly yourMove: boolean;
    /** When the running clock runs out. */
    readonly deadline: string | null;
    readonly watching: number;
  };
  /** A rematch that the caller has yet to accept. */
  readonly invited?: true;
}

export interface ListRequest {
  readonly shelf: Shelf;
  readonly game?: GameId;
  /** `next` from the page before. */
  readonly cursor?: string;
  readonly limit: number;
}

export interface ListPage {
  readonly tables: readonly ListedTable[];
  readonly next: string | null;
}

function readCursor(cursor: string): Pick<Summary, "since" | "table"> {
  const [, since, table] = /^(\d{1,15})\.([0-9a-z]{1,64})$/.exec(cursor) ?? [];
  if (table === undefined) throw refusal("bad-input", "That cursor did not come from a list.");
  return { since: Number(since), table };
}

export async function listTables(
  tables: Tables,
  guest: GuestId | undefined,
  { shelf, game, cursor, limit }: ListRequest,
  hasPublicLists: boolean,
): Promise<ListPage> {
  const { statuses, isOwn } = CONTENTS[shelf];
  if (isOwn ? guest === undefined : !hasPublicLists) return { tables: [], next: null };
  const after = cursor === undefined ? undefined : readCursor(cursor);
  const member = isOwn ? guest : undefined;
  const { streams, peers } = tables.env.store;
  const rows = await fromStore(streams.list({ statuses, member, game, after, limit: limit + 1 }));
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const page = rows.slice(0, limit).filter(({ details }) => details !== undefined);
  const live = page.filter(({ status }) => status === "playing").map(({ table }) => table);
  const elsewhere = live.length > 0 ? await fromStore(peers.attendance(live)) : undefined;
  const listed = async (row: Summary): Promise<ListedTable> => ({
    table: row.table,
    game: row.game as GameId,
    status: row.status,
    since: new Date(row.since).toISOString(),
    ...(row.details as Details),
    live: live.includes(row.table)
      ? await glance(tables, row.table, guest, elsewhere?.get(row.table)).catch(skipDamage)
      : undefined,
    invited:
      isOwn && hasReservedSeat(row)
        ? await isInvited(tables.at(row.table), guest).catch(skipDamage)
        : undefined,
  });
  return {
    tables: await Promise.all(page.map(listed)),
    next: last ? `${last.since}.${last.table}` : null,
  };
}

function hasReservedSeat({ status, details }: Summary): boolean {
  return status === "open" && (details as Details).seats.some(({ reserved }) => reserved);
}

async function isInvited(table: LiveTable, guest: GuestId | undefined): Promise<true | undefined> {
  return seatOf((await table.read()).seating, guest)?.reserved;
}

/** A position changes with every move, so it is read from the table instead of its summary. */
async function glance(
  tables: Tables,
  id: string,
  guest: GuestId | undefined,
  elsewhere: Attendance | undefined,
): Promise<ListedTable["live"]> {
  const table = tables.at(id);
  const state = await table.read();
  const { play, seating } = state;
  const game = GAMES[seating.game];
  table.presence.hearFromPeers(elsewhere);
  const deadline = deadlineOf(state, tables.uptime.outages);
  return (
    play && {
      position: game.position(play),
      turn: game.onTurn(play),
      yourMove: waitsFor(state, guest),
      deadline: deadline === null ? null : new Date(deadline).toISOString(),
      watching: table.presence.view().watching,
    }
  );
}

const REBUILD_PAGE = 200;

/** Writes every table's summary again from its stream, and says which streams are damaged. */
export async function rebuildLists({
  store: { streams },
  botPause,
}: Pick<Environment, "store" | "botPause">): Promise<{ tables: number; damaged: string[] }> {
  async function rebuild(id: string): Promise<void> {
    const history = new History();
    for (let known = -1; history.version > known;) {
      known = history.version;
      await history.readOn(streams, id);
      if (history.version === known) break;
      const { state } = history;
      const dueAt = nextDuty(state, botPause)?.at ?? null;
      if (await streams.resummarise(summaryOf(id, state), dueAt, state.version)) return;
    }
    // Its head counts entries that are not there.
    throw new DamagedTable(id, history.version + 1);
  }

  const result = { tables: 0, damaged: [] as string[] };
  let page = await streams.tables(undefined, REBUILD_PAGE);
  while (page.length > 0) {
    for (const id of page) {
      await rebuild(id).catch((error: unknown) => {
        if (!(error instanceof DamagedTable)) throw error;
        result.damaged.push(id);
      });
    }
    result.tables += page.length;
    page = await streams.tables(page.at(-1), REBUILD_PAGE);
  }
  return result;
}
