// npx tsx tools/bench/slow-link.ts [--visits N] [--requests]   (after `npm run build`)
// A table's link, opened on a phone with an empty cache at 1.6 Mbit/s and 150 ms, with the CPU slowed
// four times: when something is painted, and when the visitor can act. It needs a quiet machine.
import { parseArgs } from "node:util";
import { GAME_IDS } from "@parlour/games";
import type { Page } from "@playwright/test";
import { inStudio, offers } from "../screens/studio";
import { timings } from "./timings";

const { values } = parseArgs({
  options: { visits: { type: "string", default: "5" }, requests: { type: "boolean" } },
});
const PHONE = {
  viewport: { width: 375, height: 553 },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: "allow",
} as const;
const LINK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const TARGET = { painted: 1_200, playable: 3_000 };
const FIRST_MOVE = { cluedo: "roll", nox: "play" };

interface Visit {
  readonly painted: number;
  readonly playable: number;
  readonly kB: number;
}

/** Runs in the page. Gives the time just after the first frame that shows these words. */
const whenShown = (words: string): string => `globalThis.shown = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("body > .contents")?.textContent.includes(${JSON.stringify(words)})) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true, characterData: true });
})`;

async function visit(page: Page, path: string, words: string): Promise<Visit> {
  await page.addInitScript(whenShown(words));
  // A tab of the same site, so that the page keeps this process and its slowdown.
  await page.goto("/healthz");
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...LINK });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(path, { waitUntil: "commit" });
  const playable = await page.evaluate<number>("shown");
  const { painted, requests } = await page.evaluate(() => ({
    painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
    requests: performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map(({ name, startTime, responseEnd, transferSize }) => ({
        file: name.split("/").at(-1),
        from: Math.round(startTime),
        to: Math.round(responseEnd),
        bytes: transferSize,
      })),
  }));
  await page.context().close();
  if (values.requests) console.table(requests);
  const before = requests.filter(({ to }) => to <= playable);
  return { painted, playable, kB: before.reduce((kB, { bytes }) => kB + bytes / 1_000, 0) };
}

async function measure(once: () => Promise<Visit>): Promise<object> {
  const visits: Visit[] = [];
  while (visits.length < Number(values.visits)) visits.push(await once());
  const spread = (what: keyof Visit): string => {
    const { p50, max } = timings(visits.map((each) => each[what]));
    return `${p50.toFixed(0)}, at worst ${max.toFixed(0)}`;
  };
  return { "painted, ms": spread("painted"), "playable, ms": spread("playable"), kB: spread("kB") };
}

const rows: Record<string, object> = {};
await inStudio(async (studio) => {
  for (const game of GAME_IDS) {
    const table = await studio.table({ game }, ["Ann", "Bob", "Cat"]);
    const path = `/t/${table.id}`;
    rows[`${game}, an invitation`] = await measure(async () =>
      visit(await studio.page(undefined, PHONE), path, "Take a seat"),
    );
    await table.start();
    await table.playUntil(offers(FIRST_MOVE[game]));
    rows[`${game}, your turn`] = await measure(async () =>
      visit(await studio.page(table.hero, PHONE), path, "Your turn"),
    );
  }
});
console.log(
  `Targets for an invitation: painted within ${TARGET.painted} ms, and playable within ${TARGET.playable} ms.`,
);
console.table(rows);
