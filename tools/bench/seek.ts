// npx tsx tools/bench/seek.ts [--jumps N]   (after `npm run build`)
import { join } from "node:path";
import { parseArgs } from "node:util";
import fastifyStatic from "@fastify/static";
import { seededRandom, type GameRecord } from "@parlour/engine";
import { chromium, type Page } from "@playwright/test";
import Fastify from "fastify";
import { CHROMIUM_ARGS, findChromium } from "../setup/chromium.mjs";
import { LONG_GAMES } from "./long-games";
import { describeTimings, timings } from "./timings";
import { cpuSpans } from "./cpu-spans";

const { values } = parseArgs({ options: { jumps: { type: "string", default: "200" } } });
const LENGTHS = [2000, 5000, 10_000, 20_000];
const JUMPED_IN = [2000, 20_000];
const WARM_UP = 20;

/** Gives a clock of the CPU time that the page's main thread has spent, in milliseconds. */
async function cpuClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
}

/** From choosing the file to seeing the table. The worker's judging counts on the wall clock only. */
async function open(page: Page, record: GameRecord, cpu: () => Promise<number>): Promise<string> {
  const buffer = Buffer.from(JSON.stringify(record));
  const [wall, busy] = [performance.now(), await cpu()];
  await page.locator("input[type=file]").setInputFiles({ name: "long.json", mimeType: "", buffer });
  await page.locator("input[type=range]").waitFor();
  const [took, worked] = [performance.now() - wall, (await cpu()) - busy];
  return `opens in ${took.toFixed(0)} ms, ${worked.toFixed(0)} ms of it on the main thread`;
}

/** Moves the scrubber as a frame begins, and times that frame through script, layout and paint. */
function jump(page: Page, at: number): Promise<number> {
  return page.evaluate(async (at) => {
    const slider = document.querySelector<HTMLInputElement>("input[type=range]");
    if (!slider) throw new Error("There is no scrubber.");
    await new Promise(requestAnimationFrame);
    performance.mark("jump");
    const began = performance.now();
    slider.valueAsNumber = at;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    const took = performance.now() - began;
    performance.mark("jump");
    if (slider.getAttribute("value") !== String(at)) throw new Error("The viewer did not jump.");
    return took;
  }, at);
}

async function jumpAbout(page: Page, length: number, cpu: () => Promise<number>): Promise<string> {
  const random = seededRandom(1);
  const wall: number[] = [];
  const next = async (): Promise<number> => {
    const took = await jump(page, random(length + 1));
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    return took;
  };
  for (let nth = 0; nth < WARM_UP; nth++) await next();
  const before = await cpu();
  const spans = await cpuSpans(page, async () => {
    while (wall.length < Number(values.jumps)) wall.push(await next());
  });
  const whole = ((await cpu()) - before) / wall.length;
  return [
    `  a jump, to the table's painted frame: ${describeTimings(timings(wall))}`,
    `  the same in the main thread's CPU:    ${describeTimings(timings(spans("jump")))}`,
    `  with the move list and the notebook, which follow: mean ${whole.toFixed(1)} ms of CPU`,
  ].join("\n");
}

const host = Fastify();
const root = join(import.meta.dirname, "../../dist/sites/replay");
await host.register(fastifyStatic, { root, prefix: "/replay/" });
const origin = await host.listen({ host: "127.0.0.1", port: 0 });
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
try {
  console.log(
    "Six seats, 1440×900, from seat 0. Target: a jump in 2,000 events takes under 16 ms.",
  );
  for (const [id, longGame] of Object.entries(LONG_GAMES)) {
    const longest = longGame(Math.max(...LENGTHS));
    for (const length of LENGTHS) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`${origin}/replay/?seat=0`);
      await page.getByRole("button", { name: "Choose a record file" }).waitFor();
      const cpu = await cpuClock(page);
      const record = { ...longest, events: longest.events.slice(0, length) };
      console.log(`${id}, ${length} events: ${await open(page, record, cpu)}`);
      if (JUMPED_IN.includes(length)) console.log(await jumpAbout(page, length, cpu));
      await page.close();
    }
  }
} finally {
  await browser.close();
  await host.close();
}
