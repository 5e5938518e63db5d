import { itemAt, LEVELS, type Level } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import type { Rate, RatedSeat, Rating } from "@parlour/store";
import { rate } from "openskill";

/** These two are openskill's own proportions, on a scale that chess players know. */
export const NEW_RATING: Rating = { mu: 1_500, sigma: 200, games: 0, isProvisional: true };
const SCALE = { beta: 100, tau: 2 } as const;

/** A rating is provisional until it rests on this many games. */
const SETTLED_AFTER = 10;

export function isProvisional(games: number): boolean {
  return games < SETTLED_AFTER;
}

/** The level whose rating is nearest. */
export function botNear(game: GameId, rating: number): Level {
  const distance = (level: Level): number => Math.abs(GAMES[game].botRatings[level] - rating);
  return LEVELS.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}

function ratingOf(game: string, { guest, bot, rating }: RatedSeat): Rating {
  if (guest !== null) return rating ?? NEW_RATING;
  return { ...NEW_RATING, mu: GAMES[game as GameId].botRatings[bot as Level], sigma: 0 };
}

/** Plackett-Luce, which takes the whole order of a table at once. */
export const rateGame: Rate = (game, seats) => {
  const ratings = seats.map((seat) => ratingOf(game, seat));
  const teams = ratings.map(({ mu, sigma }) => [{ mu, sigma }]);
  return seats.map(({ place, forfeit }, seat) => {
    // One who forfeits is behind even the others who did.
    const rank = seats.map((other, index) => other.place + Number(!!forfeit && index === seat));
    const { mu, sigma } = itemAt(itemAt(rate(teams, { ...SCALE, rank }), seat), 0);
    const before = itemAt(ratings, seat);
    const games = before.games + 1;
    // The model takes a shared last place for a draw, but nobody should gain by losing.
    const beatSomebody = seats.some((other) => other.place > place);
    const mayGain = beatSomebody || seats.every((other) => other.place === 1);
    const after = { mu: mayGain ? mu : Math.min(mu, before.mu), sigma, games };
    return { before, after: { ...after, isProvisional: isProvisional(games) } };
  });
};
