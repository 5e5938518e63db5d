/** Plays games against the built server while harming it, and checks that no move is ever lost. */
import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { seededRandom, sum } from "@parlour/engine";
import { hasPostgres } from "@parlour/store/testing";
import { CheckFailed } from "./audit";
import { Workload } from "./workload";
import { schedule } from "./faults";
import { Moderation } from "./moderation";
import { operatorKey } from "./operator-key";
import { BUILT_COMMAND } from "./server-node";
import { postgresCluster, sqliteCluster } from "./cluster";
import { TestRun } from "./test-run";

const CLUSTERS = { sqlite: sqliteCluster, postgres: postgresCluster };
const STORES = ["sqlite", "postgres"] as const;
/** The longest that play goes on undisturbed between two faults. */
const CALM_MS = 400;

function count(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1.");
}

async function tryStore(store: keyof typeof CLUSTERS, kills: number, seed: number): Promise<void> {
  const began = Date.now();
  const say = (text: string): void =>
    console.log(`${store}, ${Math.round((Date.now() - began) / 1000)} s: ${text}`);
  const run = new TestRun();
  const random = seededRandom(seed);
  const cluster = await CLUSTERS[store](run);
  const key = await operatorKey(cluster.storeFlags);
  const moderation = new Moderation({ cluster, run, random: seededRandom(seed), operatorKey: key });
  const workload = new Workload(cluster, run, seed);
  try {
    await workload.expectProgress();
    const faults = schedule({ cluster, workload, run, random }, kills);
    for (const [index, [name, cause]] of faults.entries()) {
      await run.pause(random(CALM_MS));
      say(`${index + 1} of ${faults.length}, ${name}`);
      await cause();
      await workload.expectProgress();
    }
    const [entries] = await Promise.all([workload.finish(), moderation.finish()]);
    await Promise.all(cluster.nodes.map((node) => node.stop()));
    const { acknowledged, unanswered, refusedWrites, repeated, erasuresCutShort } = run.tally;
    say(
      `passed. ${workload.groups.length} games of ${entries} entries, ${acknowledged} moves acknowledged; ` +
        `${sum(workload.regulars.map(({ games }) => games))} rated games; ` +
        `resent: ${unanswered} unanswered, ${refusedWrites} refused, ${repeated} already answered; ` +
        `${moderation.tables.length} moderated tables, ${erasuresCutShort} erasures cut short by a kill.`,
    );
  } catch (error) {
    // A client trips over the symptom. The audit, if it fails too, names the harm.
    await workload.audit().catch((harm: unknown) => {
      if (harm instanceof CheckFailed) throw harm;
    });
    throw error;
  } finally {
    run.end(new Error("The run is over"));
    workload.disconnect();
    moderation.disconnect();
    await cluster.clear();
  }
}

const options = new Command("npx tsx tools/faults/run.ts")
  .description("Play games against the built server while harming it, and audit them.")
  .option("--kills <n>", "how many times to kill a server, on each store", count, 200)
  .addOption(new Option("--short", "three kills a store").implies({ kills: 3 }))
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
    error instanceof CheckFailed ? error.message : error,
  );
  process.exit(1);
}
