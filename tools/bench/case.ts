// npx tsx tools/bench/case.ts [--days N]
import { parseArgs } from "node:util";
import { addDays, dailyCase, gradeOn, GRADES } from "@parlour/cluedo";
import { range } from "@parlour/engine";
import { cpuTime, describeTimings, timings } from "./timings";

const { values } = parseArgs({ options: { days: { type: "string", default: "3650" } } });
const TARGET_MS = 1000;

const days = range(Number(values.days)).map((day) => {
  const date = addDays("2026-01-01", day);
  return { date, ms: cpuTime(() => dailyCase(date)).ms };
});
for (const grade of GRADES) {
  const times = days.filter(({ date }) => gradeOn(date) === grade).map(({ ms }) => ms);
  if (times.length > 0)
    console.log(`${times.length} ${grade} cases: ${describeTimings(timings(times))}`);
}
const slowest = days.reduce((worst, day) => (day.ms > worst.ms ? day : worst));
console.log(`the slowest (target ${TARGET_MS} ms): ${slowest.date}, ${slowest.ms.toFixed(0)} ms`);
if (slowest.ms > TARGET_MS) process.exitCode = 1;
