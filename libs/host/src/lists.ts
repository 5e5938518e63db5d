import type { Seat } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { DamagedTable, playerAudience } from "@parlour/store";
import type { Attendance, Status, Summary } from "@parlour/store";
import { deadlineOf, nextDuty, refusal, seatOf, standingOf } from "@parlour/table";
import type { GuestId, Standing } from "@parlour/table";
import { asJoinable, asLively, byAppeal, type Appeal } from "./attended";
import { fromStore, skipDamage, type Environment } from "./environment";
import { History } from "./history";
import type { LiveTable } from "./live-table";
import { summaryOf, type Details } from "./summary";
import type { Tables } from "./tables";

interface Contents {
  readonly statuses: Status[];
  /** For a shelf of the caller's own. */
  readonly audience?: (guest: GuestId) => string;
  /** For a shelf that is picked from the newest tables by who is at them. It has one page. */
  readonly appeal?: Appeal;
}

const CONTENTS = {
  open: { statuses: ["open"] },
  joinable: { statuses: ["open"], appeal: asJoinable },
  live: { statuses: ["playing"] },
  lively: { statuses: ["playing"], appeal: asLively },
  finished: { statuses: ["finished"] },
  mine: { statuses: ["open", "playing"], audience: (guest) => guest },
  myFinished: { statuses: ["finished", "abandoned"], audience: (guest) => guest },
  played: { statuses: ["finished", "abandoned"], audience: playerAudience },
} satisfies Record<string, Contents>;

export type Shelf = keyof typeof CONTENTS;
export const SHELVES = Object.keys(CONTENTS) as Shelf[];

/** How many of the newest tables such a shelf is picked from. */
const CANDIDATES = 200;

export interface ListedTable extends Details {
  readonly table: string;
  readonly game: GameId;
  readonly status: Status;
  readonly since: string;
  /** For a game in play. */
  readonly live?: Standing & {
    readonly position: object;
    readonly turn: Seat;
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

export function readCursor(cursor: string): Pick<Summary, "since" | "table"> {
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
  const { statuses, audience, appeal }: Contents = CONTENTS[shelf];
  if (audience ? guest === undefined : !hasPublicLists) return { tables: [], next: null };
  const after = cursor === undefined ? undefined : readCursor(cursor);
  const member = guest === undefined ? undefined : audience?.(guest);
  const { streams, peers } = tables.env.store;
  const query = { statuses, member, game, after, limit: appeal ? CANDIDATES : limit + 1 };
  const newest = await fromStore(streams.list(query));
  const rows = appeal ? (await byAppeal(tables, newest, appeal)).slice(0, limit) : newest;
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
      audience && hasReservedSeat(row)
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
      ...standingOf(state, guest),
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
