// npx tsx tools/bench/timeline.ts [--events N]
import { parseArgs } from "node:util";
import {
  Fold,
  isViolation,
  itemAt,
  judge,
  pick,
  range,
  seededRandom,
  settle,
  Timeline,
  writeRecord,
} from "@parlour/engine";
import type { Game, GameCommand, GameEvent, State } from "@parlour/engine";
import { GAMES, openRecord } from "@parlour/games";
import { colourOf, type NoxCommand } from "@parlour/nox";
import { cpuTime, describeTimings, timings } from "./timings";

const { values } = parseArgs({ options: { events: { type: "string", default: "20000" } } });
const longest = Number(values.events);
const SEATS = 4;

/** The commands that keep a game going: no accusation, and no row with all three colours. */
const DAWDLES = {
  cluedo: ({ type }: GameCommand) => type !== "accuse",
  nox: (command: GameCommand) => {
    const { card, row } = command as NoxCommand;
    return (colourOf(card) === "blue") === (row % 2 === 0);
  },
};

type Dawdling = keyof typeof DAWDLES;

function longRecord(id: Dawdling, length: number): Uint8Array {
  const game: Game = GAMES[id];
  const random = seededRandom(1);
  const fold = new Fold(game, { options: game.defaults, seats: SEATS });
  const events: GameEvent[] = [];
  const apply = (event: GameEvent): State => {
    events.push(event);
    return fold.apply(event);
  };
  while (events.length < length) {
    settle(game, fold.state, random, apply);
    const seat = game.awaited(fold.state) ?? 0;
    const command = pick(game.legal(fold.state, seat).filter(DAWDLES[id]), random);
    const event = judge(game, fold.state, seat, command, random);
    if (isViolation(event)) throw new Error(event.message);
    apply(event);
  }
  const seats = range(SEATS).map((seat) => ({ name: `Seat ${seat}` }));
  return Buffer.from(
    JSON.stringify(writeRecord(id, game.defaults, seats, events.slice(0, length))),
  );
}

/** All that the viewer does before it draws: decode, judge, and fold one seat's view. */
function open(bytes: Uint8Array): Timeline {
  const opened = openRecord(bytes);
  if ("error" in opened) throw new Error(opened.error.message);
  const timeline = new Timeline(opened.game, opened.setup, opened.record.events);
  timeline.seenBy(0);
  return timeline;
}

for (const id of Object.keys(DAWDLES) as Dawdling[]) {
  const shortest = Math.ceil(longest / 10);
  const timeline = open(longRecord(id, shortest));
  const random = seededRandom(2);
  const jumps = range(1000).map(
    () => cpuTime(() => itemAt(timeline.seenBy(0).states, random(shortest + 1))).ms,
  );
  console.log(
    `${id}: a jump among ${shortest} events, without drawing (target 16 ms): ${describeTimings(timings(jumps))}`,
  );
  console.log(
    `  a point of view's first use: ${cpuTime(() => timeline.seenBy(1)).ms.toFixed(0)} ms`,
  );

  for (const length of [shortest, Math.ceil(longest / 2), longest]) {
    const bytes = longRecord(id, length);
    const { p50 } = timings(range(3).map(() => cpuTime(() => open(bytes)).ms));
    console.log(
      `  opening ${length} events: ${p50.toFixed(0)} ms, ${((1000 * p50) / length).toFixed(0)} µs an event`,
    );
  }
}
