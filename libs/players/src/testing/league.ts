import { itemAt, range, seededRandom, sum } from "@parlour/engine";
import { GATHER_MS, groupsOf } from "../pairing/groups";
import { placesBy } from "../results/outcome";
import { NEW_RATING, rateGame } from "../results/rating";

/** How many seek at once. */
const SEEKING = 8;

interface League {
  readonly players: number;
  readonly games: number;
  /** As in Nox. Otherwise only the winner is known, as in Cluedo. */
  readonly ranksAll: boolean;
}

/**
 * Pairs and rates players of known strength, and gives Spearman's correlation of rating with strength.
 * In a game, each plays at their strength plus luck that is spread as widely as the strengths are.
 */
export function rankingQuality({ players, games, ranksAll }: League): number {
  const random = seededRandom(1);
  const bell = (): number => sum(range(12).map(() => random(2 ** 30) / 2 ** 30)) - 6;
  const league = range(players).map(() => ({ strength: bell(), rating: NEW_RATING }));

  for (let played = 0; played < games;) {
    const seeks = range(SEEKING).map(() => {
      const guest = String(random(players));
      const { mu: rating } = itemAt(league, Number(guest)).rating;
      return { id: guest, guest, game: "any", network: guest, rating, since: 0 };
    });
    for (const group of groupsOf(seeks, GATHER_MS).slice(0, games - played)) {
      const table = group.map(({ guest }) => itemAt(league, Number(guest)));
      const places = placesBy(table.map(({ strength }) => strength + bell()));
      const seats = table.map(({ rating }, seat) => {
        const place = Math.min(itemAt(places, seat), ranksAll ? Infinity : 2);
        return { guest: String(seat), bot: null, place, forfeit: null, rating };
      });
      rateGame("any", seats).forEach(({ after }, seat) => (itemAt(table, seat).rating = after));
      played++;
    }
  }

  const truth = placesBy(league.map(({ strength }) => strength));
  const found = placesBy(league.map(({ rating }) => rating.mu));
  const squares = sum(truth.map((place, player) => (place - itemAt(found, player)) ** 2));
  return 1 - (6 * squares) / (players * (players ** 2 - 1));
}
