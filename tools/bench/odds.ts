// npx tsx tools/bench/odds.ts [--games N] [--files N]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { CARDS, cluedo, countDeals, factsFrom, firstContradiction } from "@parlour/cluedo";
import { handSizes, MAX_FACTS, readNotes, type Fact, type Notes } from "@parlour/cluedo";
import { itemAt, range, redactAll, seededRandom, selfPlay, shuffled } from "@parlour/engine";
import { cpuTime, describeTimings, timings } from "./timings";

const { values } = parseArgs({
  options: { games: { type: "string", default: "200" }, files: { type: "string", default: "72" } },
});

/** The time of the odds for every viewer, after every event that changes what they know. */
function timeGame(seed: number): number[] {
  const seats = 3 + (seed % 4);
  // Easy bots make the longest games, and without clue cards a spectator's notes stay vaguest.
  const options = { ...cluedo.defaults, clueCards: seed % 8 < 4 };
  const bot = seed % 16 < 8 ? cluedo.bots.easy : cluedo.bots.medium;
  const bots = range(seats).map(() => bot);
  const { events } = selfPlay(cluedo, options, bots, seededRandom(seed));

  return [null, ...range(seats)].flatMap((viewer) => {
    const seen = redactAll(cluedo, { options, seats }, events, viewer);
    const lessons = new Set([0, ...factsFrom(seen, viewer).findings.map(({ event }) => event)]);
    return [...lessons].map(
      (event) => cpuTime(() => countDeals(factsFrom(seen.slice(0, event + 1), viewer))).ms,
    );
  });
}

const TABLES = [...[3, 4, 5, 6].map(handSizes), [10, 4, 4], [1, 1, 1, 5, 5, 5]];
const LENGTHS = [3, 6, 9, 12];
const KNOTS = ["loose", "tight", "spun-out"] as const;

/**
 * Notes of nothing but random "one of" facts, which plain deduction can do least with. Loose ones
 * all fit one deal; tight ones need not fit any; spun-out ones say each fact ten times.
 */
function tangledNotes(seed: number): Notes {
  const random = seededRandom(seed);
  const sizes = itemAt(TABLES, seed % TABLES.length);
  const round = Math.floor(seed / TABLES.length);
  const knot = itemAt(KNOTS, round % KNOTS.length);
  const length = itemAt(LENGTHS, Math.floor(round / KNOTS.length) % LENGTHS.length);
  const deck = shuffled(
    CARDS.filter((card) => !["plum", "rope", "hall"].includes(card)),
    random,
  );
  const hands = sizes.map((size) => deck.splice(0, size));

  const facts: Fact[] = [];
  while (facts.length < MAX_FACTS) {
    const seat = random(sizes.length);
    const hasOneOf = shuffled(CARDS, random).slice(0, length);
    if (knot === "loose" && !itemAt(hands, seat).some((card) => hasOneOf.includes(card))) continue;
    facts.push(...range(knot === "spun-out" ? 10 : 1).map(() => ({ seat, hasOneOf })));
  }
  return { handSizes: sizes, facts };
}

/** All that `parlour deduce` works out for a file. */
function timeFile(notes: Notes): number {
  return cpuTime(() => countDeals(notes).deals || firstContradiction(notes)).ms;
}

const inGames = range(Number(values.games)).flatMap(timeGame);
if (inGames.length > 0) {
  const figures = describeTimings(timings(inGames));
  console.log(`${inGames.length} notebooks of ${values.games} games (target 250 ms): ${figures}`);
}

const example = new URL("../../fixtures/examples/slow-notebook.json", import.meta.url);
const slow = readNotes(JSON.parse(readFileSync(example, "utf8")));
if ("error" in slow) throw new Error(slow.error.message);
const inFiles = [slow, ...range(Number(values.files)).map(tangledNotes)].map(timeFile);
console.log(`${inFiles.length} tangled files (target 5 s): ${describeTimings(timings(inFiles))}`);
console.log(`peak memory (target 500 MB): ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
