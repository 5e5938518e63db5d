// npx tsx tools/bench/tap.ts [--taps N]   (after `npm run build`)
// On a phone's screen with the CPU slowed four times: from a touch to the frame that answers it.
import { parseArgs } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { inStudio, offers, type StagedTable, type Studio } from "../screens/studio";
import { describeTimings, timings } from "./match";

const { values } = parseArgs({ options: { taps: { type: "string", default: "10" } } });
const NAMES = ["Ann", "Bob", "Cat", "Dan"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const waits = new Map<string, number[]>();

/** Taps, and notes the time from the finger's lifting to the first frame after the page changed. */
async function tap(name: string, target: Locator): Promise<void> {
  await target.waitFor();
  const timing = await target.page().evaluateHandle(() => ({
    took: new Promise<number>((resolve) => {
      const lifted = ({ timeStamp }: Event): void => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            port2.postMessage(null);
          });
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      };
      addEventListener("pointerup", lifted, { once: true, capture: true });
    }),
  }));
  await target.tap();
  waits.set(name, [...(waits.get(name) ?? []), await timing.evaluate(({ took }) => took)]);
}

async function phoneAt(studio: Studio, table: StagedTable): Promise<Page> {
  await table.start();
  const page = await studio.page(table.hero, PHONE);
  await page.goto(`/t/${table.id}`, { waitUntil: "networkidle" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

function isShort(name: string): boolean {
  return (waits.get(name)?.length ?? 0) < Number(values.taps);
}

async function cluedo(studio: Studio): Promise<void> {
  const table = await studio.table({ game: "cluedo", options: { clueCards: false } }, NAMES);
  const page = await phoneAt(studio, table);
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  const notebook = page.getByRole("tab", { name: "Notebook" });
  while (isShort("Cluedo, a destination") && (await table.playUntil(offers("roll"), "easy"))) {
    await button("Roll the dice").waitFor();
    await tap("Cluedo, the notebook's tab", notebook);
    await tap(
      "Cluedo, a mark",
      page.getByRole("button", { name: /, Envelope: not known/ }).first(),
    );
    await notebook.tap();
    await tap("Cluedo, the dice", button("Roll the dice"));
    await button("All destinations").tap();
    const list = page.getByRole("group", { name: "All destinations" });
    await tap("Cluedo, a destination", list.getByRole("button").first());
    await button("End turn").waitFor();
  }
  await page.context().close();
}

async function nox(studio: Studio): Promise<void> {
  const table = await studio.table({ game: "nox" }, NAMES);
  const page = await phoneAt(studio, table);
  while (isShort("Nox, a place") && (await table.playUntil(offers("play"), "easy"))) {
    const { version } = await table.view();
    await page.getByText("Your turn: pick a card").first().waitFor();
    await tap(
      "Nox, a card",
      page.getByRole("group", { name: "Your hand" }).getByRole("button").first(),
    );
    const place = page.getByRole("button", { name: /as a new stack/ }).first();
    await tap("Nox, a place", place);
    while ((await table.view()).version === version);
  }
  await page.context().close();
}

await inStudio(async (studio) => {
  while (isShort("Cluedo, a destination")) await cluedo(studio);
  while (isShort("Nox, a place")) await nox(studio);
});
for (const [name, times] of waits) console.log(`${name}: ${describeTimings(timings(times))}`);
