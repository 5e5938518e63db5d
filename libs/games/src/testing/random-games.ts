import { range, seededRandom, selfPlay, Timeline, type Bot } from "@parlour/engine";
import { randomBot, type TestKit } from "@parlour/engine/testing";
import fc from "fast-check";
import { GAMES } from "../games";

/** Each game with the test kit of its own library, so that a new game is tested as it is listed. */
export const TESTED_GAMES = await Promise.all(
  Object.entries(GAMES).map(async ([id, game]) => {
    const kit: TestKit = (await import(/* @vite-ignore */ `@parlour/${id}/testing`)).testKit;
    return { id, game, kit };
  }),
);

/** Each game at each of its table sizes. */
export const TABLES = TESTED_GAMES.flatMap((tested) =>
  range(tested.game.seats.max + 1)
    .slice(tested.game.seats.min)
    .map((seats) => ({ ...tested, seats })),
);

type Table = (typeof TABLES)[number];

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
function randomGame({ game, kit, seats }: Table, seed: number) {
  const random = seededRandom(seed);
  const options = Object.fromEntries(
    Object.keys(game.defaults).map((name) => [name, random(2) === 1]),
  );
  const bots = range(seats).map(() =>
    random(3) === 0 ? game.bots.easy : randomBot(kit.rashCommands),
  );
  const setup = { options, seats };
  const { events, state } = selfPlay(game, options, bots.map(impatient), random);
  return { setup, events, state, random, timeline: new Timeline(game, setup, events) };
}

/** Holds `property` to some random games. The seed is fixed, and a failure prints the game's own. */
export function forRandomGames(
  table: Table,
  numRuns: number,
  property: (played: ReturnType<typeof randomGame>) => void,
): void {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => property(randomGame(table, seed))),
    { numRuns, seed: table.seats },
  );
}
