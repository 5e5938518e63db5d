// One page, resized through many screens and checked at each.
import { expect, type Locator, type Page } from "@playwright/test";
import { badTexts, coveredPlaces, namesAlike, outOfSight, smallPlaces } from "./layout-faults";
import { isPhone, type Screen } from "./sizes";

/** The hard case's company: long names that begin alike. */
export const ALIKE_NAMES = [
  "Александра",
  "Александр",
  "Александр Константинов",
  "Александр Кондратьев",
  "Александрина Шумилова",
  "Алексей",
];

interface Wants {
  /** The places that may be touched now. Nothing may cover any of them. */
  lit?: Locator;
  /** The least that a lit place may be on a phone: its longer side, and its shorter. */
  leastLit?: readonly [number, number];
  /** These must be there, and whole on the screen with no scrolling. */
  needed?: Locator[] | ((screen: Screen) => Locator[]);
  /** The controls that scrolling at least must bring into sight. By default, all of them. */
  controls?: Locator;
  /** A test's own checks, as a sentence for each fault. */
  more?: (screen: Screen) => Promise<string[]>;
}

const CONTROLS = "a[href], button, input, select, summary";

/** A layout that measures itself may need a few more frames. One that is wrong stays wrong. */
const LOOKS = 4;

async function faultsAt(page: Page, screen: Screen, wants: Wants) {
  const { lit, leastLit, needed = [], controls = page.locator(CONTROLS), more } = wants;
  const inSight = typeof needed === "function" ? needed(screen) : needed;
  const found = await Promise.all([
    ...[...inSight, ...(lit ? [lit] : [])].map(async (things) =>
      (await things.count()) > 0 ? things.evaluateAll(outOfSight, false) : [`no ${things}`],
    ),
    lit?.evaluateAll(coveredPlaces),
    leastLit && isPhone(screen) ? lit.evaluateAll(smallPlaces, leastLit) : [],
    controls.evaluateAll(outOfSight, true),
    page.locator("bdi").evaluateAll(namesAlike),
    page.locator("body").evaluate(badTexts),
    more?.(screen),
  ]);
  return [...new Set(found.flatMap((faults) => faults ?? []))];
}

const twoFrames = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

/**
 * Checks the page as it is now on each screen, and gives it back its size.
 * With `PARLOUR_SHOTS` set to a folder, it saves a picture of each there.
 */
export async function sweep(page: Page, phase: string, screens: Screen[], wants: Wants = {}) {
  const before = page.viewportSize();
  const all = [];
  for (const screen of screens) {
    const { width, height } = screen;
    await page.setViewportSize({ width, height });
    let faults: string[];
    for (let look = 0; look < LOOKS && faults?.length !== 0; look++) {
      await page.evaluate(twoFrames);
      faults = await faultsAt(page, screen, wants);
    }
    all.push(...faults.map((fault) => `${width}×${height}: ${fault}`));
    const folder = process.env.PARLOUR_SHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${phase}-${width}x${height}.png` });
  }
  await page.setViewportSize(before);
  expect.soft(all, phase).toEqual([]);
}
