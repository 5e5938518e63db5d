// npx tsx tools/bench/walks.ts [--repeats N]
import { parseArgs } from "node:util";
import { CORRIDOR, ROOMS, walksFrom } from "@parlour/cluedo";
import { itemAt, range } from "@parlour/engine";
import { cpuTime, describeTimings, timings } from "./timings";

const { values } = parseArgs({ options: { repeats: { type: "string", default: "9" } } });
const repeats = Number(values.repeats);

// An empty board is the worst case: every pawn only takes walks away.
const places = [...CORRIDOR, ...ROOMS];
const medians = places.map(
  (place) => timings(range(repeats).map(() => cpuTime(() => walksFrom(place, 12, [])).ms)).p50,
);
const all = timings(medians);
const slowest = JSON.stringify(itemAt(places, medians.indexOf(all.max)));
console.log(
  `A roll of 12 from each of ${places.length} places, median of ${repeats} (target 5 ms):`,
);
console.log(`  ${describeTimings(all)}, from ${slowest}`);
