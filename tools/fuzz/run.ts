/**
 * npm run fuzz -- [--cases N] [--seed S]
 * Feeds damaged records, notes and API calls to their readers. A crash, a hang or a 5xx fails it.
 */
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { seededRandom } from "@parlour/engine";
import { Subject, withDataFolder } from "../bench/server/subject";
import { operatorKey } from "../faults/operator-key";
import { ApiFuzzer } from "./api";
import { fuzzNotes, fuzzRecord } from "./files";
import { Mutator } from "./mutate";

const { values } = parseArgs({
  options: { cases: { type: "string", default: "100000" }, seed: { type: "string", default: "1" } },
});
const seed = Number(values.seed);
const random = seededRandom(seed);
const mutator = new Mutator(random, seed);

async function fuzz(
  name: string,
  share: number,
  next: () => string | Promise<string>,
): Promise<void> {
  const cases = Math.round(Number(values.cases) * share);
  const outcomes = new Map<string, number>();
  for (let done = 0; done < cases; done++) {
    const outcome = await next();
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  }
  const tally = [...outcomes].sort(([, left], [, right]) => right - left);
  console.log(`${name}, ${cases} cases: ${tally.map((entry) => entry.join(" ")).join(", ")}`);
  assert.ok(outcomes.size > 3, "The cases were all turned away at the door, which proves little");
}

await fuzz("records", 0.4, () => fuzzRecord(mutator, random));
await fuzz("notes", 0.2, () => fuzzNotes(mutator, random));
await withDataFolder(async (data) => {
  const server = await Subject.parlour(`--data=${data}`, "--bot-pause=0");
  const origin = `http://127.0.0.1:${server.port}`;
  try {
    const api = new ApiFuzzer(origin, await operatorKey([`--data=${data}`]), mutator, random);
    await api.checkSoundCalls();
    await fuzz("API", 0.4, () => api.next());
    assert.match(await (await fetch(`${origin}/metrics`)).text(), /^parlour_failures_total 0$/m);
  } finally {
    await server.stop();
  }
});
