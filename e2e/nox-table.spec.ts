import { untilReady } from "@parlour/tools/patience";
import type { Page } from "@playwright/test";
import { held, YOUR_TURN } from "./support/nox";
import { prompt } from "./support/site";
import { expect, test } from "./support/test";

const ownRow = (page: Page) => page.getByRole("group", { name: "Your row" });
const newStack = (page: Page) => ownRow(page).getByRole("button", { name: /as a new stack/ });

async function sitWithBots(page: Page) {
  await page.goto("/");
  await page
    .getByRole("region", { name: "Nox" })
    .getByRole("button", { name: "Play against bots" })
    .click();
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  return page;
}

async function playFirstCard(page: Page) {
  await held(page).first().click();
  await newStack(page).click();
  await expect(prompt(page)).toHaveText(YOUR_TURN);
}

test("a dragged card shows what it would do, and lands where it is let go", async ({ visitor }) => {
  const page = await sitWithBots(await visitor({ reducedMotion: "no-preference" }));
  const [card] = (await held(page).first().getAttribute("aria-label")).split(",");
  await held(page).first().hover();
  await page.mouse.down();
  await page.mouse.move(500, 5);
  await newStack(page).hover();
  await expect(prompt(page)).toHaveText(/^Your row(: \d+ → | stays at )\d+\./);
  await page.mouse.up();
  await expect(page.getByRole("log")).toContainText(`You play ${card} in your row.`);
});

test("any empty place takes a drop, and a drag that plays nothing puts the card back", async ({
  visitor,
}) => {
  const page = await sitWithBots(await visitor());
  const card = held(page).first();
  const lift = async () => {
    await card.hover();
    await page.mouse.down();
    await page.mouse.move(500, 5);
    await expect(card).toHaveAttribute("aria-pressed", "true");
  };
  await lift();
  await page.mouse.up();
  await expect(prompt(page)).toHaveText(YOUR_TURN);

  await lift();
  await newStack(page).hover();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  await expect(page.getByText("Pick a card from your hand first.")).toHaveCount(0);

  // A finger that slides a little still picks.
  await card.hover({ position: { x: 10, y: 30 } });
  await page.mouse.down();
  await card.hover({ position: { x: 30, y: 30 } });
  await page.mouse.up();
  await expect(card).toHaveAttribute("aria-pressed", "true");

  await lift();
  await untilReady(newStack(page));
  const row = await ownRow(page).boundingBox();
  const { y, width, height } = await newStack(page).boundingBox();
  await page.mouse.move(row.x + row.width - width / 2, y + height / 2);
  await page.mouse.up();
  await expect(page.getByRole("log")).toContainText(/You play \d+ in your row\./);
});

test("a stack can be looked through, and says why it cannot be covered", async ({ visitor }) => {
  const page = await sitWithBots(await visitor());
  await playFirstCard(page);
  await playFirstCard(page);

  const stack = page.getByRole("button", { name: /^Stack / }).first();
  const [, top, depth] = /^Stack (\d+, \w+), (\d+)/.exec(await stack.getAttribute("aria-label"));
  await stack.click();
  const spread = page.getByRole("dialog").getByRole("listitem");
  await expect(spread).toHaveCount(Number(depth));
  await expect(spread.first()).toContainText(top);
  await page.keyboard.press("Escape");
  await expect(stack).toBeFocused();

  await held(page).first().click();
  const unlit = page.getByRole("button", { name: /^Stack /, disabled: true }).first();
  await untilReady(unlit);
  // Playwright holds back from what is marked as disabled, where a player would not.
  await unlit.click({ force: true });
  await expect(page.getByText(/^A card covers only its own colour/)).toBeVisible();
});

test("hints come at their moments, and stay off once turned off", async ({ visitor }) => {
  const page = await sitWithBots(await visitor());
  const hint = page.getByRole("note", { name: "Hint" });
  await expect(hint).toContainText("Every turn you play one card");
  await held(page).first().click();
  await expect(hint).toContainText("cover the same colour");
  await hint.getByRole("button", { name: "No more hints" }).click();
  const turnedOff = page.getByText("Hints are off. The menu can turn them on again.");
  await expect(turnedOff).toBeVisible();
  await page.reload();
  await held(page).first().click();
  await expect(newStack(page)).toBeVisible();
  await expect(hint).toHaveCount(0);
});
