import { sql } from "kysely";
import { nameOf } from "./guests";
import type { Db } from "./schema";
import type { Time } from "./store";

/** How one seat came out of a game. */
export interface Placing {
  /** `null` for one of the table's own bots. */
  readonly guest: string | null;
  /** A bot's level, or `external` for a guest that is a program. */
  readonly bot: string | null;
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly won: boolean;
  /** Why the seat counts as last, however its game went. */
  readonly forfeit: "left" | "stand-in" | null;
}

/** A game's outcome. It holds no name, and it outlives its table. */
export interface Result {
  readonly game: string;
  readonly at: Time;
  readonly isRated: boolean;
  /** In the order of turns. */
  readonly seats: readonly Placing[];
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  /** How many rated games the guest has had, with this one. */
  readonly games: number;
}

export interface KeptResult extends Result {
  readonly table: string;
  /** Whether the table has not been pruned. */
  readonly hasTable: boolean;
  /** `name` is the guest's as it is now. There is none for a bot, or for an erased guest. */
  readonly seats: readonly (Placing & { name: string | null; change: RatingChange | null })[];
}

export interface Tally {
  readonly played: number;
  readonly won: number;
}

/** How a guest has done against one other. */
export interface Rivalry {
  readonly name: string | null;
  readonly played: number;
  readonly ahead: number;
  readonly behind: number;
  readonly lastAt: Time;
}

export interface ResultsQuery {
  readonly game?: string;
  readonly table?: string;
  /** The last result of the page before. */
  readonly after?: { readonly at: Time; readonly table: string };
  readonly limit: number;
}

/** Each call reads one guest's games, so its cost ignores everybody else's. */
export interface Results {
  tally(guest: string, game: string): Promise<Tally>;
  /** By level, over the games that had a bot of that level. */
  againstBots(guest: string, game: string): Promise<Map<string, Tally>>;
  /** The most played first. */
  againstGuests(guest: string, game: string, limit: number): Promise<Rivalry[]>;
  /** The latest changes of a rating, oldest first. */
  history(guest: string, game: string, limit: number): Promise<(RatingChange & { at: Time })[]>;
  /** Newest first. */
  list(guest: string, query: ResultsQuery): Promise<KeptResult[]>;
}

/** PostgreSQL answers a count as a string. */
function countWhere(condition: string) {
  return sql<number>`cast(count(case when ${sql.raw(condition)} then 1 end) as integer)`;
}

const PLAYED = countWhere("true").as("played");
const WON = countWhere("won = 1").as("won");

export function resultsOf(db: Db): Results {
  const own = (guest: string, game: string) =>
    db.selectFrom("results as own").where("own.guest", "=", guest).where("own.game", "=", game);
  const withOthers = (guest: string, game: string) =>
    own(guest, game).innerJoin("results as other", "other.table_id", "own.table_id");

  return {
    tally: (guest, game) => own(guest, game).select([PLAYED, WON]).executeTakeFirstOrThrow(),

    async againstBots(guest, game) {
      const met = withOthers(guest, game)
        .select(["own.table_id", "own.won", "other.bot"])
        .where("other.bot", "<>", "external")
        .distinct();
      const rows = await db
        .selectFrom(met.as("met"))
        .select(["bot", PLAYED, WON])
        .groupBy("bot")
        .execute();
      return new Map(rows.map(({ bot, ...tally }) => [bot ?? "", tally]));
    },

    async againstGuests(guest, game, limit) {
      const rows = await withOthers(guest, game)
        .leftJoin("guests", "guests.id", "other.guest")
        .select(({ fn }) => [
          "guests.name",
          PLAYED,
          countWhere("own.place < other.place").as("ahead"),
          countWhere("own.place > other.place").as("behind"),
          fn.max("own.at").as("lastAt"),
        ])
        .where("other.guest", "<>", guest)
        .groupBy(["other.guest", "guests.name"])
        .orderBy("played", "desc")
        .orderBy("lastAt", "desc")
        .orderBy("other.guest")
        .limit(limit)
        .execute();
      return rows.map((row) => ({ ...row, name: row.name && nameOf(row.name) }));
    },

    async history(guest, game, limit) {
      const rows = await own(guest, game)
        .select(["at", "mu_before as before", "mu_after as after", "rated_games as games"])
        .where("rated_games", "is not", null)
        .orderBy("rated_games", "desc")
        .limit(limit)
        .$narrowType<RatingChange>()
        .execute();
      return rows.reverse();
    },

    list: (guest, query) => list(db, guest, query),
  };
}

async function list(db: Db, guest: string, query: ResultsQuery): Promise<KeptResult[]> {
  const { game, table, after, limit } = query;
  let page = db
    .selectFrom("results")
    .select("table_id")
    .where("guest", "=", guest)
    .orderBy("at", "desc")
    .orderBy("table_id", "desc")
    .limit(limit);
  if (game !== undefined) page = page.where("game", "=", game);
  if (table !== undefined) page = page.where("table_id", "=", table);
  if (after) page = page.where(sql<boolean>`(at, table_id) < (${after.at}, ${after.table})`);

  const rows = await db
    .selectFrom("results")
    .leftJoin("guests", "guests.id", "results.guest")
    .leftJoin("streams", "streams.table_id", "results.table_id")
    .selectAll("results")
    .select(["guests.name", "streams.version"])
    .where("results.table_id", "in", page)
    .orderBy("at", "desc")
    .orderBy("results.table_id", "desc")
    .orderBy("seat")
    .execute();
  return rows
    .filter(({ seat }) => seat === 0)
    .map((first) => ({
      table: first.table_id,
      game: first.game,
      at: first.at,
      isRated: first.is_rated === 1,
      hasTable: first.version !== null,
      seats: rows
        .filter(({ table_id }) => table_id === first.table_id)
        .map(({ mu_before: before, mu_after: after, rated_games: games, ...row }) => ({
          guest: row.guest,
          bot: row.bot,
          place: row.place,
          won: row.won === 1,
          forfeit: row.forfeit,
          name: row.name && nameOf(row.name),
          change:
            before === null || after === null || games === null ? null : { before, after, games },
        })),
    }));
}
