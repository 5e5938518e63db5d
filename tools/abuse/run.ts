/** One address loads a server of the run's own as hard as its limits allow, while four people play. */
import assert from "node:assert/strict";
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "@commander-js/extra-typings";
import { itemAt } from "@parlour/engine";
import { httpClient } from "@parlour/server/testing";
import { longGame } from "../bench/server/lifetime";
import { megabytes } from "../bench/server/megabytes";
import { Subject, withDataFolder } from "../bench/server/subject";
import { describeTimings, millisecondsOf, timings } from "../bench/timings";
import { BUILT_COMMAND } from "../faults/server-node";
import type { Target } from "./abuser";
import type { AbuseReport } from "./abuser-process";
import { play } from "./players";

const TARGET_P99_MS = 250;
/** As much as an address may leave unread. A flood that draws less has tested nothing. */
const LEAST_FLOOD_BYTES = 16_000_000;
const FLOOD_OUTCOMES = [
  "pictures redirected",
  "renames rate-limited",
  "records rate-limited",
  "unread messages sent",
  "unread requests sent",
];

const options = new Command("npm run abuse --")
  .description("Load the built server from one address, on loopback, while four people play.")
  .option("--short", "one game, and no target for timings", false)
  .option("--server <file>", "another build's parlour.js", BUILT_COMMAND)
  .parse()
  .opts();
const { longGameEntries, boundMs } = options.short
  ? { longGameEntries: 300, boundMs: 600_000 }
  : { longGameEntries: 19_000, boundMs: 900_000 };

const began = Date.now();
let step = "";
function begin(next: string): void {
  console.log(`${Math.round((Date.now() - began) / 1000)} s: ${(step = next)}`);
}

function serve(data: string, flag: string): Promise<Subject> {
  const args = ["serve", "--host=127.0.0.1", "--port=0", `--data=${data}`, flag];
  return Subject.start(options.server, args, ["--max-old-space-size=512"]);
}

/** Played beforehand with no limits, as within them it would take many minutes. */
async function storeLongGame(data: string): Promise<Omit<Target, "port">> {
  const server = await serve(data, "--no-rate-limit");
  try {
    const { at, sockets } = await longGame(server.port, longGameEntries);
    const host = itemAt(sockets, 0);
    return { ...at, ...(await host.call<{ version: number }>("mutation", "table.abandon", at)) };
  } finally {
    await server.stop();
  }
}

async function ask(abuser: ChildProcess, message: object): Promise<AbuseReport> {
  abuser.send(message);
  return ((await once(abuser, "message")) as [AbuseReport])[0];
}

async function measure(server: Subject, abuser: ChildProcess, target: Target): Promise<void> {
  const origin = `http://127.0.0.1:${server.port}`;
  const health: number[] = [];
  const done = new AbortController();
  const checkHealth = async (): Promise<void> => {
    while (!done.signal.aborted) {
      const check = async (): Promise<void> => assert.ok((await fetch(`${origin}/healthz`)).ok);
      health.push(await millisecondsOf(check));
      await sleep(100);
    }
  };

  const load = async (): Promise<void> => {
    begin("one address takes all that it may");
    const { renamersTable } = await ask(abuser, target);
    const before = await server.read();
    begin("it floods the server, while four people play");
    const waits = await play(server.port, options.short);

    begin("the flood goes on until it has met every limit");
    const hasMetLimits = async (): Promise<boolean> => {
      const [{ tally }, { bytes }] = await Promise.all([ask(abuser, {}), server.read()]);
      return bytes - before.bytes > LEAST_FLOOD_BYTES && FLOOD_OUTCOMES.every((key) => tally[key]);
    };
    while (!(await hasMetLimits())) await sleep(250);
    const { status } = await httpClient(origin).table.get.query({ table: renamersTable });
    const { tally } = await ask(abuser, {});
    const { peakRss, bytes } = await server.read();
    const moves = timings(waits.moves);
    const counts = Object.entries(tally).map(([what, count]) => `${what} ${count}`);
    console.log(`  the flood: ${megabytes(bytes - before.bytes)}; ${counts.sort().join(", ")}
  ${moves.count} moves (target: p99 under ${TARGET_P99_MS} ms): ${describeTimings(moves)}
  ${waits.bot.length} waits for the hard bot, with its pause: ${describeTimings(timings(waits.bot))}
  /healthz at worst: ${timings(health).max.toFixed(0)} ms
  the server's peak memory: ${megabytes(peakRss)}`);
    assert.equal(status, "playing", "Renaming ended a game");
    assert.ok(options.short || moves.p99 < TARGET_P99_MS, "The moves were too slow");
  };
  await Promise.all([checkHealth(), load().finally(() => done.abort())]);
}

async function abuse(data: string): Promise<void> {
  process.once("exit", () => rmSync(data, { recursive: true, force: true }));
  begin("storing a long game");
  const stored = await storeLongGame(data);
  const server = await serve(data, "--trust-proxy=1");
  const abuser = fork(join(import.meta.dirname, "abuser-process.ts"));
  const fail = (why: string): never => assert.fail(`${why}, at this step: ${step}`);
  const outlasted = sleep(boundMs, undefined, { ref: false }).then(() => fail("Time ran out"));
  try {
    await Promise.race([
      measure(server, abuser, { port: server.port, ...stored }),
      server.exited.then((how) => fail(`The server died (${String(how)})`)),
      once(abuser, "exit").then(() => fail("The load failed, as it says above")),
      outlasted,
    ]);
    begin("SIGTERM, in the flood");
    await Promise.race([server.stop(), outlasted]);
    assert.equal(await server.exited, 0, "The server did not stop cleanly");
    begin("passed");
  } finally {
    abuser.kill("SIGKILL");
    await server.stop("SIGKILL");
  }
}

// Exiting, unlike dying of a signal, deletes the data. The other processes end with this one.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
await withDataFolder(abuse).catch((error: unknown) => {
  console.error("FAILED:", error instanceof assert.AssertionError ? error.message : error);
  process.exitCode = 1;
});
// The players' sockets, after a failure, would keep it waiting.
process.exit();
