import { range, seededRandom, selfPlay, sum } from "@parlour/engine";
import type { Bot, Game, GameTypes, PlayedGame, Seat } from "@parlour/engine";
import { cpuTime, describeTimings, timings, type Timings } from "./timings";

/** One bot against a table of rivals. Game `n` has the seed `seed + n`, and the bot one seat on. */
export interface Match<T extends GameTypes> {
  readonly game: Game<T>;
  readonly bot: Bot<T>;
  readonly rival: Bot<T>;
  readonly seats: number;
  readonly games: number;
  readonly seed?: number;
  readonly options?: T["options"];
  readonly onGame?: (played: PlayedGame<T>, seat: Seat) => void;
}

export interface MatchResult {
  readonly games: number;
  /** The bot's share of the wins, a shared win being split, with its 95% interval. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
  /** The CPU time of the bot's decisions, in milliseconds. */
  readonly decisions: Timings;
}

export function playMatch<T extends GameTypes>(match: Match<T>): MatchResult {
  const { game, bot, rival, seats, games, seed = 1, options = game.defaults } = match;
  const times: number[] = [];
  const timed: Bot<T> = {
    choose(sight, random) {
      const { result, ms } = cpuTime(() => bot.choose(sight, random));
      times.push(ms);
      return result;
    },
  };

  const wins = range(games).map((number) => {
    const seat = number % seats;
    const bots = range(seats).map((other) => (other === seat ? timed : rival));
    const played = selfPlay(game, options, bots, seededRandom(seed + number));
    match.onGame?.(played, seat);
    const winners = game.winners(played.state);
    return winners.includes(seat) ? 1 / winners.length : 0;
  });
  const share = sum(wins) / games;
  return { games, share, ...wilsonInterval(share, games), decisions: timings(times) };
}

function wilsonInterval(share: number, games: number): { low: number; high: number } {
  const pull = 1.96 ** 2 / games;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { low: centre - reach, high: centre + reach };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeMatch({ games, share, low, high, decisions }: MatchResult): string {
  const wins = `${percent(share)} (${percent(low)} to ${percent(high)}) of ${games} games`;
  return `${wins}; a decision: ${describeTimings(decisions)}`;
}
