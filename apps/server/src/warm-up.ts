import { range, seededRandom, selfPlay } from "@parlour/engine";
import { GAMES } from "@parlour/games";

const GAMES_OF_EACH = 4;

/**
 * Plays a few throw-away games before the port opens. After a restart every open page asks for its
 * table at once, and V8 folds a stream several times slower until it has compiled XState.
 */
export function warmUp(): void {
  for (const game of Object.values(GAMES)) {
    const bots = range(4).map(() => game.bots.easy);
    for (const seed of range(GAMES_OF_EACH))
      selfPlay(game, game.defaults, bots, seededRandom(seed));
  }
}
