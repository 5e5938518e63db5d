import type { Locator, Page } from "@playwright/test";
import { CluedoPlayer, eventsSeenBy, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { playedRecord, ReplayViewer } from "./support/replay";
import { button, prompt, region } from "./support/site";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/sizes";
import { expectSoundScreen, expectToFit } from "./support/sound-screen";
import { expect, test } from "./support/test";

const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"].map((name) => name.padEnd(24, "m"));

const notebook = (page: Page) => page.getByRole("table");
const boardWidth = async (page: Page) => (await region(page, "Mansion").boundingBox()).width;

/** The texts within that are cut short or spill out, but for players' names, which may be. */
function cutTexts(within: Locator) {
  return within.locator(":not(bdi, .sr-only, svg, svg *)").evaluateAll((all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
      // A seat's marks are meant to overhang its portrait.
      .filter((each) => !each.querySelector(":scope > [data-illustration]"))
      .map((each) => each.textContent),
  );
}

for (const [viewport, seats] of [
  [PHONE, 5],
  [PHONE, 6],
  [PHONE_ON_ITS_SIDE, 6],
] as const) {
  test(`${seats} players have room for a finger at ${viewport.width} px, in every phase`, async ({
    visitor,
    parlour,
  }) => {
    const terms = { game: "cluedo", help: "odds", turnSeconds: 600 } as const;
    const company = await Company.start(parlour, terms, NAMES.slice(0, seats));
    const page = await visitor({ viewport, hasTouch: true, isMobile: true });
    const player = new CluedoPlayer(page);
    for (const phase of ["move", "suggest", "refute", "endTurn", "roll"]) {
      await company.open(page, await company.playUntil(phase));
      await expect.poll(() => player.decision()).toBeDefined();
      await expectToFit(page);
      const plates = page.getByRole("group", { name: "Players" });
      await expect(plates.getByText("you", { exact: true })).toBeVisible();
      expect(await cutTexts(plates)).toEqual([]);
    }
    await button(page, "Accuse…").tap();
    await expect(page.getByRole("radiogroup")).toHaveCount(3);
    await expectToFit(page);
    await button(page, "Cancel").tap();

    const spectator = await visitor({ viewport, hasTouch: true, isMobile: true });
    await spectator.goto(company.path);
    for (const reader of [page, spectator]) {
      await reader.getByRole("tab", { name: "Notebook" }).tap();
      await new CluedoPlayer(reader).cell("Dining room", "Envelope").tap();
      await expect(region(reader, "Why")).toBeVisible();
      await expectSoundScreen(reader);
      expect(await cutTexts(notebook(reader))).toEqual([]);
      await button(reader, "Русский").tap();
      await expect(notebook(reader)).toContainText("Бильярдная");
      await expect.poll(() => cutTexts(notebook(reader))).toEqual([]);
    }
  });
}

test("among six, a player's own cards are told by their labels", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const [{ hands }] = await eventsSeenBy(company, 1);
  const page = await company.open(await visitor(), 1);
  const bob = new CluedoPlayer(page);
  const held = notebook(page).getByRole("rowheader", { name: /, in hand$/ });
  await expect(held).toHaveCount(3);
  for (const card of hands[1])
    await expect(button(page, `${titleOf(card)}, in hand`)).toBeVisible();
  await expect(notebook(page).getByRole("columnheader", { name: NAMES[1] })).toHaveCount(0);

  await bob.cell("Rope", NAMES[0]).focus();
  await page.keyboard.press("ArrowRight");
  await expect(bob.cell("Rope", NAMES[2])).toBeFocused();
});

test("on its side, a phone shows the prompt, a hint and six cards at once", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES.slice(0, 3));
  await company.playUntil("refute");
  const page = await visitor({ viewport: PHONE_ON_ITS_SIDE, locale: "ru" });
  await company.open(page, await company.playUntil("takePassage"));
  const cards = page.getByRole("list", { name: "Ваши карты" }).getByRole("listitem");
  await expect(cards).toHaveCount(6);
  for (const part of [page.getByRole("note"), button(page, "Обвинить…"), ...(await cards.all())])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("on its side, a phone's tray holds a wrong accusation and the envelope", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const seat = await company.playUntil("roll");
  const [{ hands }] = await eventsSeenBy(company, seat);
  const page = await company.open(await visitor({ viewport: PHONE_ON_ITS_SIDE }), seat);
  // A card from the hand replaces one of these, and makes the accusation wrong.
  await new CluedoPlayer(page).accuse(["Mrs White", "Rope", "Hall", titleOf(hands[seat][0])]);
  const tray = region(page, "On the table");
  await expect(tray).toContainText("Envelope");
  await expect.poll(() => tray.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("the board is large on a small laptop, and beside a review", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo", turnSeconds: 600 }, NAMES);
  const page = await company.open(await visitor({ viewport: LAPTOP }), 0);
  await expect(prompt(page)).toHaveText(/^Your turn/);
  await expect.poll(() => boardWidth(page)).toBeGreaterThan(430);
  expect(await cutTexts(page.getByRole("group", { name: "Players" }))).toEqual([]);
  expect(await cutTexts(notebook(page))).toEqual([]);
  await expectSoundScreen(page);

  const viewer = new ReplayViewer(await visitor());
  await viewer.open(playedRecord("cluedo", NAMES), "?at=40&review=1");
  await viewer.review.getByRole("radio", { name: NAMES[0] }).first().check();
  await expect.poll(() => boardWidth(viewer.page)).toBeGreaterThan(560);
  await viewer.page.setViewportSize(PHONE);
  await expectToFit(viewer.page);
});

test("the big screen's notebook is whole, and in large type", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo", help: "odds" }, NAMES);
  const tv = await visitor({ viewport: { width: 1920, height: 1080 } });
  await tv.goto(`${company.path}?tv`);
  const last = notebook(tv).getByRole("row").last();
  await expect(last).toContainText("%");
  await expect(last).toBeInViewport({ ratio: 0.99 });
  const size = await last.evaluate((row) => parseFloat(getComputedStyle(row).fontSize));
  expect(size).toBeGreaterThanOrEqual(20);
  expect(await cutTexts(notebook(tv))).toEqual([]);
});
