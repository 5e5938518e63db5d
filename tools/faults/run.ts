/** Plays games against the built server while harming it, and checks that no move is ever lost. */
import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { seededRandom } from "@parlour/engine";
import { hasPostgres } from "@parlour/store/testing";
import { Breach } from "./audit";
import { Crowd } from "./crowd";
import { schedule } from "./faults";
import { BUILT_COMMAND } from "./server-node";
import { postgresStage, sqliteStage } from "./stage";
import { Trial } from "./trial";

const STAGES = { sqlite: sqliteStage, postgres: postgresStage };
const STORES = ["sqlite", "postgres"] as const;
/** The longest that play goes on undisturbed between two faults. */
const CALM_MS = 400;

function count(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1.");
}

async function tryStore(store: keyof typeof STAGES, kills: number, seed: number): Promise<void> {
  const began = Date.now();
  const say = (text: string): void =>
    console.log(`${store}, ${Math.round((Date.now() - began) / 1000)} s: ${text}`);
  const trial = new Trial();
  const random = seededRandom(seed);
  const stage = await STAGES[store](trial);
  const crowd = new Crowd(stage, trial, seed);
  try {
    await crowd.expectProgress();
    const faults = schedule({ stage, crowd, trial, random }, kills);
    for (const [index, [name, inflict]] of faults.entries()) {
      await trial.pause(random(CALM_MS));
      say(`${index + 1} of ${faults.length}, ${name}`);
      await inflict();
      await crowd.expectProgress();
    }
    const entries = await crowd.finish();
    await Promise.all(stage.nodes.map((node) => node.stop()));
    const { acknowledged, unanswered, refusedWrites, repeated } = trial.tally;
    say(
      `passed. ${crowd.parties.length} games of ${entries} entries, ${acknowledged} moves acknowledged; ` +
        `resent: ${unanswered} unanswered, ${refusedWrites} refused, ${repeated} already answered.`,
    );
  } catch (error) {
    // A client trips over the symptom. The audit, if it fails too, names the harm.
    await crowd.audit().catch((harm: unknown) => {
      if (harm instanceof Breach) throw harm;
    });
    throw error;
  } finally {
    trial.end(new Error("The trial is over"));
    crowd.leave();
    await stage.clear();
  }
}

const options = new Command("npx tsx tools/faults/run.ts")
  .description("Play games against the built server while harming it, and audit them.")
  .option("--kills <n>", "how many times to kill a server, on each store", count, 200)
  .addOption(new Option("--short", "five kills a store").implies({ kills: 5 }))
  .option(
    "--seed <n>",
    "fixes the faults and the clients' choices, but not dice or timing",
    count,
    1,
  )
  .addOption(new Option("--store <name>", "try this store alone").choices(STORES))
  .parse()
  .opts();

// Exiting, unlike dying of a signal, ends the servers and deletes their data.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
setTimeout(
  () => {
    console.error("FAILED: the run outlasted its bound.");
    process.exit(1);
  },
  300_000 + options.kills * 30_000,
).unref();

try {
  if (!existsSync(BUILT_COMMAND)) throw new Error("Build it first: npm run build");
  for (const store of options.store ? [options.store] : STORES) {
    if (store === "postgres" && !options.store && !hasPostgres()) continue;
    await tryStore(store, options.kills, options.seed);
  }
} catch (error) {
  console.error(
    `FAILED with seed ${options.seed}.`,
    error instanceof Breach ? error.message : error,
  );
  process.exit(1);
}
