// npx tsx tools/bench/tap.ts [--taps N] [--slowdown N]   (after `npm run build`)
// On a phone's screen with the CPU slowed four times: from a touch to the frame that answers it.
// It needs a quiet machine. On a busy one, `--slowdown 1` gives CPU times that compare two builds.
import { parseArgs } from "node:util";
import { ROOMS } from "@parlour/cluedo";
import type { Locator, Page } from "@playwright/test";
import { inStudio, offers, type StagedTable, type Studio } from "../screens/studio";
import { describeTimings, timings } from "./match";
import { slowDown } from "./slowdown";
import { cpuSpans } from "./stopwatch";

const { values } = parseArgs({
  options: { taps: { type: "string", default: "10" }, slowdown: { type: "string", default: "4" } },
});
const NAMES = ["Ann", "Bob", "Cat", "Dan"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const waits = new Map<string, number[]>();
const slowdowns: number[] = [];
const busy = new Map<string, number[]>();

/** Waits for the pieces and the camera to stop, as a player would. */
async function atRest(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ effect }) => effect?.getTiming().iterations === Infinity),
  );
}

/** Taps, and notes the time from the finger's lifting to the first frame after the page changed. */
async function tap(name: string, target: Locator): Promise<void> {
  await target.waitFor();
  await atRest(target.page());
  // No function in here has a name: tsx would wrap it in a call that the page does not know.
  const timing = await target.page().evaluateHandle(
    (name) => ({
      took: (async () => {
        const { timeStamp } = await new Promise<Event>((resolve) => {
          addEventListener("pointerup", resolve, { once: true, capture: true });
        });
        performance.mark(name);
        // What changes before the click, as with the focus, is no answer to it.
        await new Promise((resolve) => {
          addEventListener("click", resolve, { once: true, capture: true });
        });
        await new Promise((resolve) => {
          new MutationObserver((changes, observer) => {
            observer.disconnect();
            resolve(changes);
          }).observe(document.body, {
            subtree: true,
            childList: true,
            attributes: true,
            characterData: true,
          });
        });
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        performance.mark(name);
        return performance.now() - timeStamp;
      })(),
    }),
    name,
  );
  await target.tap();
  waits.set(name, [...(waits.get(name) ?? []), await timing.evaluate(({ took }) => took)]);
}

/** Plays one game with its host on a phone. */
async function onPhone(
  studio: Studio,
  table: StagedTable,
  play: (page: Page, table: StagedTable) => Promise<void>,
): Promise<void> {
  await table.start();
  const page = await studio.page(table.hero, PHONE);
  await page.goto(`/t/${table.id}`, { waitUntil: "networkidle" });
  slowdowns.push(await slowDown(page, Number(values.slowdown)));
  const spans = await cpuSpans(page, () => play(page, table));
  for (const name of waits.keys()) busy.set(name, [...(busy.get(name) ?? []), ...spans(name)]);
  await page.context().close();
}

/** A touch at the table skips the others' moves, which the page would otherwise act out. */
async function catchUp(page: Page, asked: Locator): Promise<void> {
  while (!(await asked.isVisible()))
    await page.getByRole("status", { name: "Now" }).dispatchEvent("pointerdown");
}

function count(name: string): number {
  return waits.get(name)?.length ?? 0;
}

function isShort(name: string): boolean {
  return count(name) < Number(values.taps);
}

/** The first lit place that a finger can reach. */
async function placeInSight(page: Page): Promise<Locator> {
  const places = page.getByRole("group", { name: "Destinations", exact: true }).getByRole("button");
  await places.first().waitFor();
  await atRest(page);
  const index = await places.evaluateAll((all) =>
    all.findIndex((place) => {
      const { x, y, width, height } = place.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === place;
    }),
  );
  return places.nth(index);
}

async function cluedo(page: Page, table: StagedTable): Promise<void> {
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  const notebook = page.getByRole("tab", { name: "Notebook" });
  const room = page
    .locator("[data-deciding=prompt] button")
    .filter({ hasText: new RegExp(`^(${ROOMS.join("|")})`, "i") })
    .first();
  const isAsked = async (type: string): Promise<boolean> => offers(type)(await table.view());
  while (
    isShort("Cluedo, sending a suggestion") &&
    (await table.playUntil(offers("roll"), "easy"))
  ) {
    await catchUp(page, button("Roll the dice"));
    await tap("Cluedo, the notebook's tab", notebook);
    await tap(
      "Cluedo, a mark",
      page.getByRole("button", { name: /, Envelope: not known/ }).first(),
    );
    await tap("Cluedo, back to the board", notebook);
    await tap("Cluedo, the accusation's picker", button("Accuse…"));
    await button("Cancel").tap();
    await tap("Cluedo, the dice", button("Roll the dice"));
    const place = await placeInSight(page);
    // The two take turns, as only a room leads on to a suggestion.
    if (
      count("Cluedo, a room's button") < count("Cluedo, a place on the board") &&
      (await room.isVisible())
    ) {
      await tap("Cluedo, a room's button", room);
    } else {
      await tap("Cluedo, a place on the board", place);
    }
    await button("End turn").waitFor();
    if (!(await isAsked("suggest"))) continue;
    for (const kind of await page.getByRole("radiogroup").all()) {
      await tap(
        "Cluedo, a card in the picker",
        kind.getByRole("radio", { checked: false }).first(),
      );
    }
    await tap("Cluedo, sending a suggestion", button("Suggest"));
    while (await isAsked("suggest"));
  }
}

async function nox(page: Page, table: StagedTable): Promise<void> {
  while (isShort("Nox, a place") && (await table.playUntil(offers("play"), "easy"))) {
    const { version } = await table.view();
    await catchUp(page, page.getByText("Your turn: pick a card").first());
    await tap(
      "Nox, a card",
      page.getByRole("group", { name: "Your hand" }).getByRole("button").first(),
    );
    const place = page.getByRole("button", { name: /as a new stack/ }).first();
    await tap("Nox, a place", place);
    while ((await table.view()).version === version);
  }
}

await inStudio(async (studio) => {
  while (isShort("Cluedo, sending a suggestion")) {
    const table = await studio.table({ game: "cluedo", options: { clueCards: false } }, NAMES);
    await onPhone(studio, table, cluedo);
  }
  while (isShort("Nox, a place")) {
    await onPhone(studio, await studio.table({ game: "nox" }, NAMES), nox);
  }
});
console.log(`360×740, CPU slowed ${values.slowdown}×. Target: under 100 ms when slowed 4×.`);
console.log(`A fixed loop really ran ${timings(slowdowns).p50.toFixed(1)}× slower.`);
for (const [name, times] of waits) {
  console.log(`${name}: ${describeTimings(timings(times))}`);
  console.log(`  in the main thread's CPU: ${describeTimings(timings(busy.get(name) ?? []))}`);
}
