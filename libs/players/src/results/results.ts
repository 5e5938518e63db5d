import { LEVELS, type Level } from "@parlour/engine";
import { GAMES, GAME_IDS, type GameId } from "@parlour/games";
import { coalesced, fromStore, readCursor, repeat, type Environment } from "@parlour/host";
import type { Rating, Store, Tally } from "@parlour/store";
import type { GuestId } from "@parlour/table";
import { rateGame } from "./rating";
import { gameResultOf, iso, ratingView } from "./views";
import type { GameResult, Leaderboard, ResultsPage, ResultsSummary } from "./views";

const RATE_EVERY_MS = 1_000;
/** How much a page is given. */
const SHOWN = { history: 500, people: 50, leaders: 100 } as const;
/** Ranks are counted no further, so that a long leaderboard costs no more than a short one. */
const LAST_RANK = 1_000;
const EXPORT_PAGE = 200;

/** Works every rating out again from the stored results. Gives how many games that took. */
export function rebuildRatings(store: Store): Promise<number> {
  return store.ratings.rebuild(rateGame);
}

/** What guests are told of their games and ratings. */
export class Results {
  /** Before each read too, so that a game that has just ended is in it. A full disk only delays. */
  readonly #catchUp = coalesced(() =>
    fromStore(this.#store.ratings.catchUp(rateGame)).catch(this.env.onError),
  );

  constructor(private readonly env: Pick<Environment, "store" | "clock" | "onError">) {}

  /** Rates games as they end, on any node. Gives the function that stops it. */
  start(): () => Promise<void> {
    return repeat(this.env, RATE_EVERY_MS, this.#catchUp);
  }

  async ratingOf(guest: GuestId, game: GameId): Promise<Rating | undefined> {
    await this.#catchUp();
    return fromStore(this.#store.ratings.of(guest, game));
  }

  async totals(guest: GuestId, game: GameId): Promise<Tally & { rating: number | null }> {
    const { played, won } = await fromStore(this.#store.results.tally(guest, game));
    const rating = await this.ratingOf(guest, game);
    return { played, won, rating: rating ? ratingView(rating).rating : null };
  }

  async summary(guest: GuestId, game: GameId): Promise<ResultsSummary> {
    const { results } = this.#store;
    const rating = await this.ratingOf(guest, game);
    const [tally, bots, people, history] = await fromStore(
      Promise.all([
        results.tally(guest, game),
        results.againstBots(guest, game),
        results.againstGuests(guest, game, SHOWN.people),
        results.history(guest, game, SHOWN.history),
      ]),
    );
    const against = (level: Level): ResultsSummary["bots"][number] => ({
      level,
      rating: GAMES[game].botRatings[level],
      ...(bots.get(level) ?? { played: 0, won: 0 }),
    });
    return {
      ...tally,
      rating: rating ? ratingView(rating) : null,
      history: history.map(({ at, before, after, games }) => ({
        at: iso(at),
        before: Math.round(before),
        ...ratingView({ mu: after, games }),
      })),
      bots: LEVELS.map(against),
      people: people.map((rival) => ({ ...rival, lastAt: iso(rival.lastAt) })),
    };
  }

  async games(
    guest: GuestId,
    { game, cursor, limit }: { game?: GameId; cursor?: string; limit: number },
  ): Promise<ResultsPage> {
    const from = cursor === undefined ? undefined : readCursor(cursor);
    const after = from && { at: from.since, table: from.table };
    await this.#catchUp();
    const all = await fromStore(this.#store.results.list(guest, { game, after, limit: limit + 1 }));
    const last = all.length > limit ? all[limit - 1] : undefined;
    return {
      games: all.slice(0, limit).map((result) => gameResultOf(result, guest)),
      next: last ? `${last.at}.${last.table}` : null,
    };
  }

  async game(guest: GuestId, table: string): Promise<GameResult | null> {
    await this.#catchUp();
    const [result] = await fromStore(this.#store.results.list(guest, { table, limit: 1 }));
    return result ? gameResultOf(result, guest) : null;
  }

  async leaderboard(viewer: GuestId | undefined, game: GameId): Promise<Leaderboard> {
    const { ratings } = this.#store;
    await this.#catchUp();
    const best = await fromStore(ratings.best(game, SHOWN.leaders));
    return {
      players: best.map(({ guest, rating }, index) => ({
        rank: rating.isProvisional ? null : index + 1,
        name: guest.name,
        bot: guest.bot,
        isYou: guest.id === viewer,
        ...ratingView(rating),
      })),
      joined: viewer !== undefined && (await fromStore(ratings.isListed(viewer))),
      you: viewer === undefined ? null : await fromStore(this.#standing(viewer, game)),
    };
  }

  async #standing(guest: GuestId, game: GameId): Promise<Leaderboard["you"]> {
    const { ratings } = this.#store;
    const rating = await ratings.of(guest, game);
    if (!rating) return null;
    if (rating.isProvisional) return { ...ratingView(rating), rank: null };
    const ahead = await ratings.countAhead(guest, game, rating.mu, LAST_RANK);
    return { ...ratingView(rating), rank: ahead < LAST_RANK ? ahead + 1 : null };
  }

  setListed(guest: GuestId, isListed: boolean): Promise<void> {
    return fromStore(this.#store.ratings.setListed(guest, isListed));
  }

  /** For a guest's own data. It names nobody else. */
  async exportOf(guest: GuestId): Promise<object> {
    const ratings: Record<string, object> = {};
    for (const game of GAME_IDS) {
      const rating = await this.ratingOf(guest, game);
      if (rating) ratings[game] = { ...ratingView(rating), uncertainty: Math.round(rating.sigma) };
    }
    const results: object[] = [];
    let cursor: string | undefined;
    do {
      const { games, next } = await this.games(guest, { cursor, limit: EXPORT_PAGE });
      for (const { table, game, at, rated, seats, you, change } of games) {
        const { place, won, forfeit } = seats[you] ?? {};
        results.push({ table, game, at, rated, seats: seats.length, place, won, forfeit, change });
      }
      cursor = next ?? undefined;
    } while (cursor !== undefined);
    const onLeaderboard = await fromStore(this.#store.ratings.isListed(guest));
    return { ratings, onLeaderboard, results };
  }

  get #store(): Store {
    return this.env.store;
  }
}
