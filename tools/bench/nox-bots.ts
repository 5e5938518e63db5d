// npx tsx tools/bench/nox-bots.ts [--games N] [--only NAME]...
import { parseArgs } from "node:util";
import { itemAt, range, seededRandom, selfPlay, sum, Timeline, type Level } from "@parlour/engine";
import { nox, reviewNox, winChances } from "@parlour/nox";
import { describeMatch, percent, playMatch } from "./match";
import { cpuTime, describeTimings, timings } from "./timings";

const { values } = parseArgs({
  options: { games: { type: "string", default: "1000" }, only: { type: "string", multiple: true } },
});
const games = Number(values.games);
const BANDS = 10;
const MOMENTS_A_GAME = 10;

function match(bot: Level, rival: Level, seats: number, target: string): string {
  const result = playMatch({ game: nox, bot: nox.bots[bot], rival: nox.bots[rival], seats, games });
  return `${bot} against ${rival}, ${seats} seats (target ${target}): ${describeMatch(result)}`;
}

/** Sorts forecasts into bands of ten points, and sets each band's mean against its share of wins. */
function calibration(levels: readonly Level[]): string {
  const bands = range(BANDS).map(() => ({ forecasts: 0, chance: 0, won: 0 }));
  const bots = levels.map((level) => nox.bots[level]);
  for (const seed of range(games)) {
    const random = seededRandom(seed);
    const { events, state } = selfPlay(nox, nox.defaults, bots, random);
    const winners = nox.winners(state);
    const { states } = new Timeline(nox, state.context, events).seenBy(null);
    const undecided = states.filter(({ value }) => value === "play");
    for (let moment = 0; moment < MOMENTS_A_GAME; moment++) {
      const chances = winChances(itemAt(undecided, random(undecided.length)), random, 1000);
      chances.forEach((chance, seat) => {
        const band = itemAt(bands, Math.min(BANDS - 1, Math.floor(chance * BANDS)));
        band.forecasts++;
        band.chance += chance;
        band.won += winners.includes(seat) ? 1 / winners.length : 0;
      });
    }
  }
  const filled = bands.filter(({ forecasts }) => forecasts > 0);
  const gaps = filled.map(({ forecasts, chance, won }) => Math.abs(chance - won) / forecasts);
  return [
    `calibration, ${levels.join(" ")}, ${games} games (target 10 points): worst band off by ${percent(Math.max(...gaps))}`,
    ...filled.map(
      ({ forecasts, chance, won }) =>
        `  said ${percent(chance / forecasts)}, won ${percent(won / forecasts)} of ${forecasts}`,
    ),
  ].join("\n");
}

function reviews(): string {
  const bots = range(4).map(() => nox.bots.medium);
  const seats = bots.map(() => ({ name: "" }));
  const runs = range(Math.ceil(games / 200)).map((seed) => {
    const { events } = selfPlay(nox, nox.defaults, bots, seededRandom(seed));
    return cpuTime(() => reviewNox({ options: nox.defaults, seats, events }));
  });
  const found = sum(runs.map(({ result }) => result.turningPoints.length)) / runs.length;
  const times = describeTimings(timings(runs.map(({ ms }) => ms)));
  return `a review of four seats, ${runs.length} games: ${times}; ${found} turning points a game`;
}

const FIGURES: Readonly<Record<string, () => string>> = {
  easy: () => match("easy", "beginner", 4, "55% to 80%"),
  medium: () => match("medium", "easy", 4, "66% to 76%"),
  hard: () => match("hard", "medium", 4, "40%, and p99 under 100 ms"),
  smallest: () => match("hard", "medium", nox.seats.min, "over 50%"),
  largest: () => match("hard", "medium", nox.seats.max, "over 16.7%"),
  calibration: () => calibration(["medium", "medium", "medium", "medium"]),
  "calibration-easy": () => calibration(["easy", "easy", "easy", "easy"]),
  review: reviews,
};

for (const name of values.only ?? Object.keys(FIGURES)) {
  console.log(FIGURES[name]?.() ?? `--only takes: ${Object.keys(FIGURES).join(", ")}`);
}
