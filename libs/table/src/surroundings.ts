import { seededRandom, type GameCommand, type Level, type Random } from "@parlour/engine";
import type { Sight } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import type { Store } from "@parlour/store";
import type { Clock } from "./clock";

/** One decision for a bot. It is plain data, so that it can cross to a worker thread. */
export interface Puzzle {
  readonly game: GameId;
  readonly level: Level;
  readonly sight: Sight;
  /** For the bot's own free choices. It has no bearing on dice or cards. */
  readonly seed: number;
}

export function solve({ game, level, sight, seed }: Puzzle): GameCommand {
  return GAMES[game].bots[level].choose(sight, seededRandom(seed));
}

/** Everything that tables are handed from outside. */
export interface Surroundings {
  readonly store: Store;
  readonly clock: Clock;
  readonly random: Random;
  /** Milliseconds before a bot's move, at the normal pace. */
  readonly botPause: number;
  /** A table that reaches this many entries is abandoned. */
  readonly maxEntries: number;
  readonly think: (puzzle: Puzzle) => Promise<GameCommand>;
  /** Told of each commit, with how many entries it held. */
  readonly onCommit: (entries: number) => void;
  /** Told of failures that no caller is waiting to hear of. */
  readonly onError: (error: unknown, table?: string) => void;
}
