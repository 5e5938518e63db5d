// npx tsx tools/bench/simulate.ts [--games N]
import { parseArgs } from "node:util";
import { range, seededRandom, selfPlay, sum } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { cpuTime } from "./timings";

const { values } = parseArgs({ options: { games: { type: "string", default: "500" } } });
const games = Number(values.games);

for (const game of Object.values(GAMES)) {
  const bots = range(4).map(() => game.bots.easy);
  // Timed from cold, and with each game serialised, as `parlour simulate --out` runs.
  const { result: lengths, ms } = cpuTime(() =>
    range(games).map((seed) => {
      const { events } = selfPlay(game, game.defaults, bots, seededRandom(seed));
      return JSON.stringify(events).length;
    }),
  );
  const rate = `${((1000 * games) / ms).toFixed(0)} games a second of CPU (target 25)`;
  const size = `${(sum(lengths) / games / 1000).toFixed(1)} kB a game`;
  console.log(`${game.id}, four easy bots, ${games} games: ${rate}, ${size}`);
}
