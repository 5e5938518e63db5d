// npx tsx tools/bench/scale.ts [NAME]... [--size 0.1]: the built server under each kind of weight.
import { parseArgs } from "node:util";
import { manySpectators, manyTables } from "./server/crowds";
import { longHistory, pagesOfLongHistory } from "./server/history";
import { firstRequest, heapAfterGames, refusals } from "./server/lifetime";
import { onPostgres } from "./server/postgres";
import { manySeekers } from "./server/seekers";
import { Subject, withDataFolder } from "./server/subject";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string", default: "1" } },
});
const sized = (full: number): number => Math.ceil(full * Number(values.size));

function onFreshServer(measure: (subject: Subject) => Promise<string>): Promise<string> {
  return withDataFolder(async (data) => {
    const subject = await Subject.parlour(`--data=${data}`, "--bot-pause=0");
    return measure(subject).finally(() => subject.stop());
  });
}

const BENCHMARKS: Readonly<Record<string, () => Promise<string>>> = {
  tables: () => onFreshServer((subject) => manyTables(subject, sized(2_500), 100)),
  spectators: () => onFreshServer((subject) => manySpectators(subject, sized(2_000), 100)),
  restart: () => firstRequest(sized(2_000)),
  // A little over the limit, so that the table is abandoned as too long.
  refusal: () => onFreshServer((subject) => refusals(subject, 20_100)),
  history: () => longHistory(sized(100_000)),
  pages: () => pagesOfLongHistory(sized(100_000)),
  seekers: () => manySeekers(sized(1_000)),
  heap: () => onFreshServer((subject) => heapAfterGames(subject, sized(10_000))),
  postgres: () => onPostgres(sized(10_000), sized(1_000)),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark) throw new Error(`Name one of: ${Object.keys(BENCHMARKS).join(", ")}`);
  console.log(`${name}: ${await benchmark()}`);
}
