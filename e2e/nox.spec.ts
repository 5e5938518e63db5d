import { untilReady } from "@parlour/tools/patience";
import type { Page } from "@playwright/test";
import { gameOver, held, nextToPlay, YOUR_TURN } from "./support/nox";
import type { Parlour } from "./support/parlour";
import { prompt } from "./support/site";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

/** Everyone builds on the first row, so a round takes few turns. */
const newStack = (page: Page) => page.getByRole("button", { name: /as a new stack/ }).first();

async function shortGameWithBots(parlour: Parlour, page: Page, bots: number) {
  const { api, token } = await parlour.guest("Ann");
  const { table } = await api.table.create.mutate({ game: "nox", options: { roundLimit: true } });
  await api.table.sit.mutate({ table });
  for (let bot = 0; bot < bots; bot++) await api.table.addBot.mutate({ table, level: "easy" });
  await api.table.start.mutate({ table });
  await page.context().addCookies([{ name: "parlour", value: token, url: parlour.url }]);
  await page.goto(`/t/${table}`);
  await expect(prompt(page)).toHaveText(YOUR_TURN);
}

test("three friends click through a whole game, and one reloads midway", async ({ visitor }) => {
  const pages = [await visitor(), await visitor(), await visitor()];
  const [host, ...friends] = pages;
  await host.goto("/");
  await host
    .getByRole("region", { name: "Nox" })
    .getByRole("button", { name: "Play with friends" })
    .click();
  await host.getByRole("switch", { name: "Short game" }).click();
  for (const [index, page] of friends.entries()) {
    await page.goto(host.url());
    await page.getByRole("textbox", { name: "Your name" }).fill(["Bob", "Cy"][index]);
    await page.getByRole("button", { name: "Take a seat" }).click();
    await expect(host.getByText(["Bob", "Cy"][index], { exact: true })).toBeVisible();
  }
  await host.getByRole("button", { name: "Start the game" }).click();

  let turns = 0;
  let hasMerged = false;
  for (let page = await nextToPlay(pages); page; page = await nextToPlay(pages)) {
    if (++turns === 5) {
      const table = await page.getByRole("group", { name: /^(Rows|Your hand)$/ }).allTextContents();
      await page.reload();
      await expect(page.getByRole("group", { name: /^(Rows|Your hand)$/ })).toHaveText(table);
    }
    await held(page).first().click();
    const merge = page.getByRole("button", { name: /Clack!/ }).first();
    if (!hasMerged && (await merge.isVisible())) {
      hasMerged = true;
      await merge.click();
      for (const each of pages) await expect(each.getByRole("log")).toContainText("Clack!");
    } else {
      await newStack(page).click();
    }
  }

  expect(hasMerged).toBe(true);
  const totals = await gameOver(host).getByRole("row").allTextContents();
  for (const page of pages) {
    await expect(page.getByRole("log")).toContainText("Round 3 is over.");
    await expect(gameOver(page).getByRole("row")).toHaveText(totals);
  }
  await expectSoundScreen(host);
});

test("a whole game is played by keyboard alone", async ({ visitor, parlour }) => {
  const page = await visitor();
  await shortGameWithBots(parlour, page, 1);
  const focused = page.locator(":focus");
  for (let tabs = 0; tabs < 20 && (await held(page).and(focused).count()) === 0; tabs++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expectSoundScreen(page);
  await page.keyboard.press("Escape");

  while (await nextToPlay([page])) {
    await expect(held(page).first()).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(focused).toHaveAccessibleName(/^Play \d+ .* Your row/);
    await page.keyboard.press("ArrowDown");
    await expect(focused).toHaveAccessibleName(/^Play \d+ .*’s row/);
    await untilReady(focused);
    await page.keyboard.press("Enter");
  }
  await expect(gameOver(page)).toBeFocused();
});

test("a whole game is played by touch on a phone", async ({ visitor, parlour }) => {
  const page = await visitor({
    viewport: PHONE,
    hasTouch: true,
    isMobile: true,
  });
  await shortGameWithBots(parlour, page, 2);
  await expectSoundScreen(page);
  while (await nextToPlay([page])) {
    await held(page).first().tap();
    await newStack(page).tap();
  }
  await expect(gameOver(page).getByRole("heading")).toHaveText(/win/);
  await expectSoundScreen(page);
});
