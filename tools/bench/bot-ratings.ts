// npx tsx tools/bench/bot-ratings.ts [GAME]... [--games 1000] [--hard-games 200]: each level's rating.
// A level plays three of the level below. The gap is where a guest with its results would settle.
import { parseArgs } from "node:util";
import { itemAt, LEVELS, range, sum, type Game, type Level } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { FULL_TABLE, NEW_RATING, placesBy, rateGame, scoresOf } from "@parlour/players";
import { percent, playMatch } from "./match";

/** About the uncertainty of a guest who has played for long. */
const SETTLED = { ...NEW_RATING, sigma: 50 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "1000" },
    "hard-games": { type: "string", default: "200" },
  },
});

interface Outcome {
  readonly seat: number;
  readonly places: readonly number[];
}

function gainAt(gap: number, game: Game, outcomes: readonly Outcome[]): number {
  const gains = outcomes.map(({ seat, places }) => {
    const seats = places.map((place, index) => {
      const rating = index === seat ? { ...SETTLED, mu: gap } : { ...SETTLED, mu: 0, sigma: 0 };
      return { guest: String(index), bot: null, place, forfeit: null, rating };
    });
    return itemAt(rateGame(game.id, seats), seat).after.mu - gap;
  });
  return sum(gains);
}

function gapBetween(game: Game, level: Level, below: Level): number {
  const outcomes: Outcome[] = [];
  const { share, games } = playMatch({
    game,
    bot: game.bots[level],
    rival: game.bots[below],
    seats: FULL_TABLE,
    games: Number(level === "hard" ? values["hard-games"] : values.games),
    onGame: ({ state }, seat) =>
      outcomes.push({ seat, places: placesBy(scoresOf(game, state, FULL_TABLE)) }),
  });
  let [low, high] = [-1_000, 1_000];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (gainAt(middle, game, outcomes) > 0) low = middle;
    else high = middle;
  }
  console.log(`${game.id}: ${level} won ${percent(share)} of ${games} games against ${below}`);
  return low;
}

for (const id of GAME_IDS.filter((one) => positionals.length === 0 || positionals.includes(one))) {
  const gaps = range(LEVELS.length - 1).map((step) =>
    gapBetween(GAMES[id], itemAt(LEVELS, step + 1), itemAt(LEVELS, step)),
  );
  const height = (level: Level): number => sum(gaps.slice(0, LEVELS.indexOf(level)));
  const ratings = LEVELS.map((level) => {
    const rating = NEW_RATING.mu + height(level) - height("medium");
    return `${level}: ${Math.round(rating / 10) * 10}`;
  });
  console.log(`${id}: { ${ratings.join(", ")} }`);
}
