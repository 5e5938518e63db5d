// npx tsx tools/bench/cluedo-bots.ts [--games N] [--only NAME]...
import { parseArgs } from "node:util";
import { cluedo, reviewCluedo, type Cluedo } from "@parlour/cluedo";
import { pick, range, seededRandom, selfPlay, writeRecord, type Bot } from "@parlour/engine";
import { describeMatch, percent, playMatch } from "./match";
import { cpuTime, describeTimings, timings } from "./timings";

const { values } = parseArgs({
  options: { games: { type: "string", default: "1000" }, only: { type: "string", multiple: true } },
});
const games = Number(values.games);
const { beginner, easy, medium, hard } = cluedo.bots;

/** A `medium` that, in half of its suggestions, swaps the suspect or the weapon for its own card. */
const bluffer: Bot<Cluedo> = {
  choose(sight, random) {
    const frank = medium.choose(sight, random);
    const [dealt] = sight.events;
    if (frank.type !== "suggest" || dealt?.type !== "dealt" || random(2) === 0) return frank;
    const hand = dealt.hands[sight.seat] ?? [];
    const bluffs = sight.legal.filter(
      (command) =>
        command.type === "suggest" &&
        ((hand.includes(command.suspect) && command.weapon === frank.weapon) ||
          (hand.includes(command.weapon) && command.suspect === frank.suspect)),
    );
    return bluffs.length > 0 ? pick(bluffs, random) : frank;
  },
};

function against(bot: Bot<Cluedo>, rival: Bot<Cluedo>, seats: number, target: string): string {
  const result = playMatch({ game: cluedo, bot, rival, seats, games });
  return `${seats} seats, target ${target}: ${describeMatch(result)}`;
}

/** `easy` stands for a newcomer, who should get to make four suggestions. */
function againstBeginners(): string {
  let early = 0;
  const result = playMatch({
    game: cluedo,
    bot: easy,
    rival: beginner,
    seats: 4,
    games,
    onGame({ events, state }, seat) {
      const asked = events.filter((event) => event.type === "suggested" && event.seat === seat);
      if (asked.length < 4 && cluedo.winners(state).some((winner) => winner !== seat)) early++;
    },
  });
  const lost = `lost before its fourth suggestion, target under 2%: ${percent(early / games)}`;
  return `4 seats, target 55% to 80%: ${describeMatch(result)}; ${lost}`;
}

function reviews(): string {
  const times = range(Math.ceil(games / 25)).map((seed) => {
    const seats = range(3 + (seed % 4)).map(() => ({ name: "Bot" }));
    const bots = seats.map(() => easy);
    const { events } = selfPlay(cluedo, cluedo.defaults, bots, seededRandom(seed));
    const record = writeRecord<Cluedo>(cluedo.id, cluedo.defaults, seats, events);
    return cpuTime(() => reviewCluedo(record)).ms;
  });
  return `${times.length} games of easy bots, 3 to 6 seats: ${describeTimings(timings(times))}`;
}

const FIGURES: Readonly<Record<string, () => string>> = {
  "easy-beginner": againstBeginners,
  "medium-easy": () => against(medium, easy, 4, "58% to 68%"),
  "hard-medium": () => against(hard, medium, 4, "45%, and 100 ms at p99"),
  "hard-bluffers": () => against(hard, bluffer, 4, "35%"),
  "hard-two": () => against(hard, medium, 2, "55%, and 100 ms a decision"),
  "hard-three": () => against(hard, medium, 3, "over 33.3%"),
  "hard-largest": () => against(hard, medium, 6, "over 16.7%"),
  review: reviews,
};

for (const name of values.only ?? Object.keys(FIGURES)) {
  const figure = FIGURES[name];
  if (!figure) throw new Error(`--only takes one of: ${Object.keys(FIGURES).join(", ")}`);
  console.log(`${name}: ${figure()}`);
}
