// Presses that come too soon. The page's time is stopped, so the gaps between them are exact.
import { isRoom } from "@parlour/cluedo";
import type { Locator, Page } from "@playwright/test";
import { CluedoPlayer, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { held, YOUR_TURN } from "./support/nox";
import { button, prompt } from "./support/site";
import { LAPTOP, PHONE } from "./support/sizes";
import { expect, test } from "./support/test";

test.use({ isHasty: true });

const THREE = ["Ann", "Bob", "Cy"];
const MOVING = { reducedMotion: "no-preference" } as const;
const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const NO_CLUES = { game: "cluedo", options: { clueCards: false } } as const;
const FRAME_MS = 16;

/** A page whose timers, frames and animations go on only when the test lets time pass. */
class StoppedPage {
  private constructor(readonly page: Page) {}

  static async open(page: Page, company: Company, shown: (page: Page) => Locator) {
    await page.clock.install();
    await company.open(page, 0);
    await expect(shown(page)).toBeVisible();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const stopped = new StoppedPage(page);
    await stopped.pass(1_000);
    return stopped;
  }

  now() {
    return this.page.evaluate(() => Date.now());
  }

  async pass(milliseconds: number) {
    for (let left = milliseconds; left > 0; left -= 3 * FRAME_MS) {
      const step = Math.min(left, 3 * FRAME_MS);
      await this.page.evaluate((by) => {
        for (const animation of document.getAnimations()) {
          animation.currentTime = Number(animation.currentTime) + by;
        }
      }, step);
      await this.page.clock.runFor(step);
    }
  }

  /** Waits for the server, in steps of the page's time. */
  async until(check: () => Promise<boolean>, step = 1) {
    const isSo = async () => (await check()) || this.page.clock.runFor(step);
    await expect.poll(isSo, { intervals: [step > 1 ? 10 : 200] }).toBe(true);
  }

  /** Presses twice, 250 ms apart. The first has had its effect before the second comes. */
  async pressTwice(press: () => Promise<void>, hasEffect: () => Promise<boolean>) {
    const start = await this.now();
    await press();
    await this.pass(2 * FRAME_MS);
    await this.until(hasEffect);
    await this.pass(start + 250 - (await this.now()));
    await press();
    await this.pass(1_000);
  }

  /** A tap, and the frame after which its work is done. */
  async tap(point: readonly [number, number]) {
    await this.page.touchscreen.tap(...point);
    await this.pass(2 * FRAME_MS);
  }
}

async function middleOf(part: Locator) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

const nameAt = (page: Page, point: readonly [number, number]) =>
  page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).closest("[aria-label]").ariaLabel,
    point,
  );
const dice = (page: Page) => button(page, "Roll the dice");

async function squareInSight(page: Page) {
  for (const square of await new CluedoPlayer(page).destinations.all()) {
    const spot = await middleOf(square);
    const name = await nameAt(page, spot).catch(() => undefined);
    if (name === (await square.getAttribute("aria-label"))) return spot;
  }
  throw new Error("No lit square is in sight.");
}

test("a tap on a room that hurries a clue does not walk into it", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo" }, THREE);
  const page = await visitor({ ...TOUCH, ...MOVING });
  const time = await StoppedPage.open(page, company, dice);

  let room;
  while (!room) {
    const seat = await company.playUntil("roll");
    if (seat === 0) {
      await time.until(async () => {
        await prompt(page).dispatchEvent("pointerdown");
        return dice(page).isVisible();
      }, 20);
    }
    const { version } = await company.view();
    await company.move("roll");
    const after = await company.host.entries.query({ table: company.table, after: version });
    if (seat === 0 && after.some(({ event }) => event.type === "clueDrawn")) {
      room = (await company.view()).legal
        .map((command) => command["to"])
        .find((to) => to && isRoom(to));
    }
  }
  await time.until(async () => /^You draw a clue/.test(await prompt(page).textContent()), 20);
  await time.pass(600);
  await expect(prompt(page)).toHaveText(/^You draw a clue/);
  const walks = (await company.events("moved")).length;

  const spot = await middleOf(page.locator("svg text").filter({ hasText: titleOf(room) }));
  await time.tap(spot);
  await time.pass(1_000);
  await expect(prompt(page)).toHaveText(/^You rolled \d+: choose/);
  expect(await company.events("moved")).toHaveLength(walks);
});

test("a tap on a square while the camera zooms only ends the zoom", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, NO_CLUES, THREE);
  const page = await visitor({ ...TOUCH, ...MOVING });
  const time = await StoppedPage.open(page, company, dice);
  const squares = new CluedoPlayer(page).destinations;
  const zooms = () =>
    page.evaluate(
      () =>
        document.getAnimations().filter((each) => each["transitionProperty"] === "transform")
          .length,
    );

  await time.tap(await middleOf(dice(page)));
  await time.until(() => squares.first().isVisible());
  // The squares are no longer new, but they have not stopped.
  await time.pass(400);
  expect(await zooms()).toBe(1);
  await time.tap(await squareInSight(page));
  expect(await zooms()).toBe(0);
  await time.pass(400);
  await expect(prompt(page)).toHaveText(/^You rolled \d+: choose/);

  await time.tap(await squareInSight(page));
  await time.until(async () => (await company.events("moved")).length === 1);
});

test("a square is taken at once after the player's own pan", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, NO_CLUES, THREE);
  await company.move("roll");
  const page = await visitor({ viewport: PHONE, ...MOVING });
  const square = new CluedoPlayer(page).destinations.first();
  const time = await StoppedPage.open(page, company, () => square);
  const [before] = await middleOf(square);

  await page.mouse.move(150, 300);
  await page.mouse.down();
  for (const x of [170, 190, 210]) {
    await page.mouse.move(x, 300);
    await time.pass(2 * FRAME_MS);
  }
  await expect.poll(async () => (await middleOf(square))[0]).toBeGreaterThan(before + 30);
  await time.pass(2 * FRAME_MS);
  await page.mouse.up();
  await page.mouse.click(...(await squareInSight(page)));
  await time.until(async () => (await company.events("moved")).length === 1);
});

test("Enter twice on the dice rolls, and does not move", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, NO_CLUES, THREE);
  const page = await visitor(MOVING);
  const time = await StoppedPage.open(page, company, dice);
  const focused = new CluedoPlayer(page).destinations.and(page.locator(":focus"));

  await expect(dice(page)).toBeFocused();
  await time.pressTwice(
    () => page.keyboard.press("Enter"),
    () => focused.isVisible(),
  );
  await expect(prompt(page)).toHaveText(/^You rolled \d+: choose/);
  expect(await company.events("moved")).toEqual([]);

  await page.keyboard.press("Enter");
  await time.until(async () => (await company.events("moved")).length === 1);
});

test("two taps on a bot's Remove take one bot away", async ({ visitor, parlour }) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["Ann"]);
  for (const name of ["Ada", "Bea", "Cog"]) {
    await company.host.addBot.mutate({ table: company.table, level: "easy", name });
  }
  const page = await visitor(TOUCH);
  const time = await StoppedPage.open(page, company, () => button(page, "Remove Ada"));
  const names = async () => (await company.view()).seats.map(({ name }) => name);
  await button(page, "Remove Ada").evaluate((each) => each.scrollIntoView({ block: "center" }));
  const spot = await middleOf(button(page, "Remove Ada"));

  await time.pressTwice(
    () => page.touchscreen.tap(...spot),
    async () => (await nameAt(page, spot)) === "Remove Bea",
  );
  expect(await names()).toEqual(["Ann", "Bea", "Cog"]);

  // A player's own scrolling holds nothing back.
  await page.evaluate(() => scrollBy(0, 100));
  await time.tap(await middleOf(button(page, "Remove Cog")));
  await time.until(async () => !(await names()).includes("Cog"));
  expect(await names()).toEqual(["Ann", "Bea"]);
});

test.describe("in Nox", () => {
  const place = (page: Page) => page.getByRole("button", { name: /as a new stack/ }).first();

  async function atTheFirstCard({ visitor, parlour }, device = {}) {
    const company = await Company.start(parlour, { game: "nox" }, THREE);
    const page: Page = await visitor(device);
    const time = await StoppedPage.open(page, company, () => prompt(page).getByText(YOUR_TURN));
    const isPlayed = () => time.until(async () => (await company.events("played")).length === 1);
    return { company, page, time, isPlayed };
  }

  test("a held Enter picks a card, and does not play it", async ({ visitor, parlour }) => {
    const { page, time, isPlayed } = await atTheFirstCard({ visitor, parlour });
    await held(page).first().focus();
    for (let repeat = 0; repeat < 8; repeat++) {
      await page.keyboard.down("Enter");
      await time.pass(100);
    }
    await page.keyboard.up("Enter");
    await expect(place(page)).toBeFocused();

    await time.pass(1_000);
    // As a screen reader does it: a click with no press.
    await place(page).evaluate((each: HTMLElement) => each.click());
    await isPlayed();
  });

  for (const viewport of [undefined, PHONE]) {
    test(`a quick pick and play is taken, ${viewport ? "on a phone" : "on a wide screen"}`, async ({
      visitor,
      parlour,
    }) => {
      const device = viewport && { viewport };
      const { page, time, isPlayed } = await atTheFirstCard({ visitor, parlour }, device);
      await page.mouse.click(...(await middleOf(held(page).first())));
      await time.pass(50);
      await page.mouse.click(...(await middleOf(place(page))));
      await isPlayed();
    });
  }

  for (const [when, seen] of [
    ["gives way to a longer one", ""],
    ["is the last one left", "nox.pick nox.goal nox.colours"],
  ]) {
    test(`a pick moves no row when its hint ${when}`, async ({ visitor, parlour }) => {
      const company = await Company.start(parlour, { game: "nox" }, THREE);
      const page = await visitor({ viewport: LAPTOP, locale: "ru-RU" });
      await page.addInitScript(
        (ids) => localStorage.setItem("parlour.hints.seen", `"${ids}"`),
        seen,
      );
      await company.open(page, 0);
      const card = page.getByRole("group", { name: "Ваши карты" }).getByRole("button").first();
      const lastPlace = page.locator("[data-meaning='new stack'][data-ready]").last();
      const before = await lastPlace.boundingBox();
      await card.click();
      await expect(page.getByRole("note")).toContainText("Начните стопку");
      expect(await lastPlace.boundingBox()).toEqual(before);
    });
  }

  test("a drop on a place that has just slid is not taken", async ({ visitor, parlour }) => {
    const { company, page, time, isPlayed } = await atTheFirstCard({ visitor, parlour });
    const drag = async (meanwhile?: () => Promise<void>) => {
      await page.mouse.move(...(await middleOf(held(page).first())));
      await page.mouse.down();
      await page.mouse.move(500, 5);
      await meanwhile?.();
      await time.pass(50);
      await page.mouse.move(...(await middleOf(place(page))));
      await page.mouse.up();
    };
    await drag(() => page.setViewportSize({ width: 1200, height: 800 }));
    await time.pass(1_000);
    await expect(prompt(page).getByText(YOUR_TURN)).toBeVisible();
    expect(await company.events("played")).toEqual([]);
    await drag();
    await isPlayed();
  });
});

test("a page at rest asks for no frames", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, NO_CLUES, THREE);
  const page = await visitor(MOVING);
  const time = await StoppedPage.open(page, company, dice);
  const frames = await page.evaluateHandle(() => {
    const asked = { count: 0 };
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (work) => (asked.count++, ask(work));
    return asked;
  });
  await time.pass(1_000);
  expect(await frames.jsonValue()).toEqual({ count: 0 });
});
