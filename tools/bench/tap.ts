// npx tsx tools/bench/tap.ts [--taps N] [--slowdown N]   (after `npm run build`)
// On a phone's screen with the CPU slowed four times: from a touch to the frame that answers it,
// and to the frame that holds its whole result. It needs a quiet machine.
import { parseArgs } from "node:util";
import { ROOMS } from "@parlour/cluedo";
import type { Locator, Page } from "@playwright/test";
import { untilReady } from "../screens/patience";
import { inStudio, offers, type StagedTable, type Studio } from "../screens/studio";
import { timings } from "./timings";
import { slowDown } from "./slowdown";
import { timeTap, type TapTimes } from "./tap-times";

const { values } = parseArgs({
  options: { taps: { type: "string", default: "10" }, slowdown: { type: "string", default: "4" } },
});
const NAMES = ["Ann", "Bob", "Cat", "Dan"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const TARGET = { median: 80, worst: 160 };
/** The next decision, which follows the pawn's arrival. */
const MOVED = "body:not(:has([data-walk])) [data-first]";
const waits = new Map<string, TapTimes[]>();
const slowdowns: number[] = [];

/** Waits for the pieces and the camera to stop, as a player would. */
async function atRest(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ effect, playState }) =>
          playState === "finished" || effect?.getTiming().iterations === Infinity,
      ),
  );
}

async function tap(name: string, target: Locator, result?: string): Promise<void> {
  await untilReady(target);
  await atRest(target.page());
  waits.set(name, [...(waits.get(name) ?? []), await timeTap(target, result)]);
}

/** Plays one game with its host on a phone. */
async function onPhone(
  studio: Studio,
  table: StagedTable,
  play: (page: Page, table: StagedTable) => Promise<void>,
): Promise<void> {
  await table.start();
  // The tests' way of waiting for the guard restyles the page, which would be timed too.
  const page = await studio.page(table.hero, { ...PHONE, isHasty: true });
  await page.goto(`/t/${table.id}`, { waitUntil: "networkidle" });
  slowdowns.push(await slowDown(page, Number(values.slowdown)));
  await play(page, table);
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
  await untilReady(places.first());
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
  const log = page.getByRole("tab", { name: "Log" });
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
    await tap("Cluedo, the full grid", button("Full grid"));
    await tap(
      "Cluedo, a mark",
      page.getByRole("button", { name: /, Envelope: not known/ }).first(),
    );
    await tap(
      "Cluedo, closing its note",
      page.getByRole("region", { name: "Why" }).getByRole("button").last(),
    );
    await tap("Cluedo, the overview", button("In brief"));
    await tap("Cluedo, back to the board", notebook);
    await tap("Cluedo, the accusation's picker", button("Accuse…"));
    await tap("Cluedo, cancelling it", button("Cancel"));
    await tap("Cluedo, the log's tab", log);
    await tap("Cluedo, back to the board", log);
    await tap("Cluedo, the rules", button("Rules"), "[role=dialog] h3");
    await tap("Cluedo, closing them", page.getByRole("dialog").getByRole("button"));
    await tap("Cluedo, the menu", button("Menu"));
    await tap("Cluedo, closing the menu", button("Menu"));
    await tap("Cluedo, the dice", button("Roll the dice"), "[data-walk]");
    const place = await placeInSight(page);
    // The two take turns, as only a room leads on to a suggestion.
    if (
      count("Cluedo, a room's button") < count("Cluedo, a place on the board") &&
      (await room.isVisible())
    ) {
      await tap("Cluedo, a room's button", room, MOVED);
    } else {
      await tap("Cluedo, a place on the board", place, MOVED);
    }
    await button("End turn").waitFor();
    if (!(await isAsked("suggest"))) continue;
    for (const kind of await page.getByRole("radiogroup").all()) {
      await tap(
        "Cluedo, a card in the picker",
        kind.getByRole("radio", { checked: false }).first(),
      );
    }
    await tap(
      "Cluedo, sending a suggestion",
      button("Suggest"),
      "[aria-label='On the table'] [data-picture]",
    );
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
console.log(
  `360×740, CPU slowed ${values.slowdown}×. Target for "done" at 4×: a median under ${TARGET.median} ms, and at worst ${TARGET.worst} ms.`,
);
console.log(`A fixed loop really ran ${timings(slowdowns).p50.toFixed(1)}× slower.`);
const spread = (times: readonly number[]): string => {
  const { p50, max } = timings(times);
  return `${p50.toFixed(0)}, at worst ${max.toFixed(0)}`;
};
const rowOf = (taps: readonly TapTimes[]): object => ({
  taps: taps.length,
  "answered, ms": spread(taps.map(({ answered }) => answered)),
  "presented, ms": spread(taps.map(({ presented }) => presented)),
  "done, ms": spread(taps.map(({ done }) => done)),
});
const rows = Array.from(waits, ([name, taps]) => [name, rowOf(taps)]);
console.table({ ...Object.fromEntries(rows), all: rowOf([...waits.values()].flat()) });
