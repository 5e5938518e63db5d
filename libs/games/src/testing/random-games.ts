import { range, seededRandom, selfPlay, Timeline, type Bot, type Game } from "@parlour/engine";
import { randomBot } from "@parlour/engine/testing";
import fc from "fast-check";
import { GAMES } from "../games";

/** Each game at each of its table sizes. */
export const TABLES = Object.values(GAMES).flatMap((game) =>
  range(game.seats.max + 1)
    .slice(game.seats.min)
    .map((seats) => ({ id: game.id, game, seats })),
);

/** Fails a game that goes on and on, where the test would otherwise hang. */
function impatient(bot: Bot): Bot {
  return {
    choose(sight, random) {
      if (sight.events.length > 5000)
        throw new Error(`No end after ${JSON.stringify(sight.events.slice(-8))}`);
      return bot.choose(sight, random);
    },
  };
}

/** A game with random options, in which random players and `easy` bots are mixed. */
export function randomGame(game: Game, seats: number, seed: number) {
  const random = seededRandom(seed);
  const options = Object.fromEntries(
    Object.keys(game.defaults).map((name) => [name, random(2) === 1]),
  );
  const bots = range(seats).map(() => (random(3) === 0 ? game.bots.easy : randomBot(["accuse"])));
  const setup = { options, seats };
  const { events, state } = selfPlay(game, options, bots.map(impatient), random);
  return { setup, events, state, random, timeline: new Timeline(game, setup, events) };
}

/** Holds `property` to some random games. The seed is fixed, and a failure prints the game's own. */
export function forRandomGames(
  { game, seats }: { game: Game; seats: number },
  numRuns: number,
  property: (played: ReturnType<typeof randomGame>) => void,
): void {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => property(randomGame(game, seats, seed))),
    { numRuns, seed: seats },
  );
}
