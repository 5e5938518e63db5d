import { sql } from "kysely";
import { guestOf } from "./guests";
import type { Locking } from "./locks";
import type { Placing } from "./results";
import type { Db, RatingRow } from "./schema";
import type { Guest } from "./store";

/** A guest's rating in one game. */
export interface Rating {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
  readonly isProvisional: boolean;
}

/** A guest who has no rating yet comes with none. */
export type RatedSeat = Pick<Placing, "guest" | "bot" | "place" | "forfeit"> & {
  readonly rating: Rating | undefined;
};

/** What one game does to each seat's rating. A bot's is ignored. */
export type Rate = (
  game: string,
  seats: readonly RatedSeat[],
) => { readonly before: Rating; readonly after: Rating }[];

export interface Ratings {
  of(guest: string, game: string): Promise<Rating | undefined>;
  /** Rates the rated results that still wait for it. Each is rated once, whoever calls. */
  catchUp(rate: Rate): Promise<void>;
  /** Works every rating out again, from the results in their first order. Gives how many those are. */
  rebuild(rate: Rate): Promise<number>;
  /** Of those who have joined the leaderboard and are not banned. Provisional ones come last. */
  best(game: string, limit: number): Promise<{ guest: Guest; rating: Rating }[]>;
  /** How many on the leaderboard are ahead of a guest with this settled rating. It stops at `most`. */
  countAhead(guest: string, game: string, mu: number, most: number): Promise<number>;
  isListed(guest: string): Promise<boolean>;
  setListed(guest: string, isListed: boolean): Promise<void>;
}

const BATCH = 50;

function ratingOf({ mu, sigma, games, is_provisional }: RatingRow): Rating {
  return { mu, sigma, games, isProvisional: is_provisional === 1 };
}

/** One row for each rated game. It is spelled out as in the partial index. */
function ratedGames(db: Db) {
  return db.selectFrom("results").where(sql<boolean>`is_rated = 1 and seat = 0`);
}

function waiting(db: Db) {
  const games = ratedGames(db).select("table_id").where("rated_as", "is", null);
  return games.orderBy("at").orderBy("table_id").limit(BATCH);
}

function leaderboard(db: Db, game: string) {
  const isShown = sql<boolean>`is_listed = 1
    and not exists (select 1 from bans where kind = 'guest' and subject = ratings.guest)`;
  return db.selectFrom("ratings").where("game", "=", game).where(isShown);
}

async function lastRated(db: Db): Promise<number> {
  const latest = ratedGames(db).select(({ fn }) => fn.max("rated_as").as("number"));
  return (await latest.executeTakeFirst())?.number ?? 0;
}

async function rateGame(tx: Db, table: string, number: number, rate: Rate): Promise<void> {
  const result = tx.updateTable("results").where("table_id", "=", table);
  const seats = await result.set({ rated_as: number }).returningAll().execute();
  seats.sort((left, right) => left.seat - right.seat);
  const game = seats[0]?.game ?? "";
  const guests = seats.flatMap(({ guest }) => guest ?? []);
  const stored = tx.selectFrom("ratings").selectAll().where("game", "=", game);
  const rows = await stored.where("guest", "in", guests).execute();
  const known = new Map<string | null, Rating>(rows.map((row) => [row.guest, ratingOf(row)]));
  const changes = rate(
    game,
    seats.map((seat) => ({ ...seat, rating: known.get(seat.guest) })),
  );

  for (const [seat, { before, after }] of changes.entries()) {
    const guest = seats[seat]?.guest;
    if (!guest) continue;
    const { mu, sigma, games } = after;
    const change = { mu_before: before.mu, mu_after: mu, rated_games: games };
    await result.where("seat", "=", seat).set(change).execute();
    const rating = { mu, sigma, games, is_provisional: after.isProvisional ? 1 : 0 } as const;
    const is_listed = sql<0 | 1>`(select count(*) from leaderboard_members where guest = ${guest})`;
    await tx
      .insertInto("ratings")
      .values({ guest, game, ...rating, is_listed })
      .onConflict((earlier) => earlier.columns(["guest", "game"]).doUpdateSet(rating))
      .execute();
  }
}

export function ratingsOf(db: Db, locking: Locking): Ratings {
  return {
    async of(guest, game) {
      const own = db.selectFrom("ratings").selectAll().where("guest", "=", guest);
      const row = await own.where("game", "=", game).executeTakeFirst();
      return row && ratingOf(row);
    },

    async catchUp(rate) {
      // Mostly nothing waits, and then nothing is locked or written.
      while (await waiting(db).executeTakeFirst()) {
        await locking("ratings", async (tx) => {
          let number = await lastRated(tx);
          for (const { table_id } of await waiting(tx).execute()) {
            await rateGame(tx, table_id, ++number, rate);
          }
        });
      }
    },

    rebuild: (rate) =>
      locking("ratings", async (tx) => {
        await tx.deleteFrom("ratings").execute();
        const last = await lastRated(tx);
        for (let number = 1; number <= last; number++) {
          const game = ratedGames(tx).select("table_id").where("rated_as", "=", number);
          for (const { table_id } of await game.execute())
            await rateGame(tx, table_id, number, rate);
        }
        return last;
      }),

    async best(game, limit) {
      const rows = await leaderboard(db, game)
        .innerJoin("guests", "guests.id", "ratings.guest")
        .selectAll()
        .orderBy("is_provisional")
        .orderBy("mu", "desc")
        .orderBy("guest")
        .limit(limit)
        .execute();
      return rows.map((row) => ({ guest: guestOf(row), rating: ratingOf(row) }));
    },

    async countAhead(guest, game, mu, most) {
      const ahead = leaderboard(db, game)
        .select("guest")
        .where(
          sql<boolean>`is_provisional = 0 and mu >= ${mu} and (mu > ${mu} or guest < ${guest})`,
        )
        .limit(most);
      const counted = db.selectFrom(ahead.as("ahead")).select(({ fn }) => fn.countAll().as("all"));
      return Number((await counted.executeTakeFirstOrThrow()).all);
    },

    async isListed(guest) {
      const own = db.selectFrom("leaderboard_members").select("guest").where("guest", "=", guest);
      return (await own.executeTakeFirst()) !== undefined;
    },

    setListed: (guest, isListed) =>
      locking("ratings", async (tx) => {
        await tx.deleteFrom("leaderboard_members").where("guest", "=", guest).execute();
        if (isListed) {
          await sql`insert into leaderboard_members select id from guests where id = ${guest}`.execute(
            tx,
          );
        }
        const own = tx.updateTable("ratings").where("guest", "=", guest);
        await own.set({ is_listed: isListed ? 1 : 0 }).execute();
      }),
  };
}
