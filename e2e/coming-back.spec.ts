import type { Page } from "@playwright/test";
import { CluedoPlayer } from "./support/cluedo";
import { Company } from "./support/company";
import { held, YOUR_TURN } from "./support/nox";
import { button, chooseFromMenu, expectSoundAtBothSizes, offlineNotice } from "./support/site";
import { prompt, region, sayInChat } from "./support/site";
import { expect, test } from "./support/test";
import { Wire } from "./support/wire";

const HOUR = 3_600_000;
const timer = (page: Page) => page.getByRole("timer", { name: "Time left" });
const chatTab = (page: Page) => page.getByRole("tab", { name: /^Chat/ });
const field = (page: Page) => page.getByRole("textbox", { name: "Message" });

async function placeForACard(page: Page) {
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  await held(page).first().click();
  return page.getByRole("button", { name: /^Play \d+ as a new stack/ }).first();
}

test("the move made during an outage is the one that is played", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "nox", turnSeconds: 30 }, ["Ann", "Bob"]);
  const [ann, bob] = await Promise.all([visitor(), visitor()]);
  const wire = await Wire.tap(ann);
  await Promise.all([company.open(ann, 0), company.open(bob, 1)]);
  const place = await placeForACard(ann);

  await parlour.kill();
  // Her page is slow to find the server again, so a stand-in would have every chance.
  wire.isCut = true;
  await expect(offlineNotice(ann)).toBeVisible();
  await place.click();
  await expect(prompt(ann)).toHaveText("Playing your card…");
  await parlour.start({ downFor: 31_000 });
  await expect(offlineNotice(bob)).toBeHidden();
  await expect(timer(bob)).toHaveText(/^0:(30|[12]\d)$/);
  expect(await company.events("played")).toEqual([]);

  wire.isCut = false;
  await expect(prompt(bob)).toHaveText(YOUR_TURN);
  const [{ command }] = wire.calls("table.act");
  expect(await company.events("played")).toMatchObject([{ seat: 0, card: command.card }]);
  expect(await company.events("stoodIn")).toEqual([]);
});

test("a device with a wrong clock finds the games that wait, and what it missed", async ({
  visitor,
  parlour,
}) => {
  const week = await Company.start(parlour, { game: "nox", turnSeconds: 604_800 }, ["Ann", "Bob"]);
  const [ann, bob] = week.guests;
  const { table } = await ann.api.table.create.mutate({ game: "nox", turnSeconds: 86_400 });
  for (const { api } of [ann, bob]) await api.table.sit.mutate({ table });
  await ann.api.table.start.mutate({ table });

  const page = await visitor();
  await page.clock.setSystemTime(Date.now() + 5 * HOUR);
  await week.open(page, 0, "/");
  const waiting = region(page, "Waiting for you").getByRole("link");
  await expect(waiting).toHaveText([/just now.*23\sh 5\d\smin left/, /just now.*6\sd 23\sh left/]);
  await expectSoundAtBothSizes(page);
  await waiting.first().click();
  await expect(timer(page)).toHaveText(/^23\sh 5\d\smin$/);
  // As after a sleep: the time has moved on, and the page's steady clock has not.
  await parlour.advance(2 * HOUR);
  await page.clock.setSystemTime(Date.now() + 90 * HOUR);
  await expect(timer(page)).toHaveText(/^21\sh 5\d\smin$/);

  await page.getByRole("link", { name: "Next game: 1 waits for you" }).click();
  await expect(page).toHaveURL(week.path);
  await (await placeForACard(page)).click();
  await expect(prompt(page)).toHaveText("Bob is to play");
  await page.goto(`/t/${table}`);
  await week.move();

  // The same browser after another table, and a device that has never shown this one.
  for (const device of [page, await visitor()]) {
    await week.open(device, 0);
    await expect(device.getByText("You missed 1 event.")).toBeVisible();
  }
  await page.reload();
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  await expect(page.getByText(/You missed/)).toBeHidden();
});

test("a refusal does not cover what was missed", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const page = await visitor();
  const wire = await Wire.tap(page);
  const place = await placeForACard(await company.open(page, 0));
  wire.isCut = true;
  await place.click();
  // Ann has moved on another device, and Bob after her.
  await company.move();
  await company.move();
  wire.drop();
  wire.isCut = false;

  const refusal = page.getByText("The game moved on before that move arrived");
  const missed = page.locator("[data-uncovered]", { hasText: "You missed" });
  await expect(missed).toBeVisible();
  await expect
    .poll(async () => {
      const [line, banner] = await Promise.all([refusal.boundingBox(), missed.boundingBox()]);
      return line.y - (banner.y + banner.height);
    })
    .toBeGreaterThanOrEqual(0);
});

test("chat loses nothing and repeats nothing, through a break, the deal and a reload", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const { table } = company;
  const page = await visitor();
  const wire = await Wire.tap(page);
  await company.open(page, 1);
  const lines = page.getByRole("log", { name: "Chat" }).locator("p");
  await expect(field(page)).toBeVisible();
  wire.cutAfter = /table\.say/;
  for (const text of ["One", "Two"]) await sayInChat(page, text);
  await expect(lines).toHaveText(["Bob: One", "Bob: Two"]);
  wire.drop();
  wire.isCut = false;
  await expect.poll(() => company.events("said")).toMatchObject([{ text: "One" }, { text: "Two" }]);

  await field(page).pressSequentially("Good lu");
  await company.host.start.mutate({ table });
  await expect(prompt(page)).toHaveText("Ann is to play");
  await page.keyboard.type("ck");
  await page.keyboard.press("Enter");
  await expect(lines).toHaveText(["Bob: One", "Bob: Two", "Bob: Good luck"]);

  await page.getByRole("tab", { name: "Log" }).click();
  await expect.poll(() => company.events("said")).toHaveLength(3);
  await company.host.say.mutate({ table, text: "You too" });
  await page.reload();
  await expect(chatTab(page)).toHaveAccessibleName(/1 unread/);
  await chatTab(page).click();
  await expect(lines).toHaveCount(4);
  await page.reload();
  await expect(chatTab(page)).toHaveAccessibleName("Chat");
});

test("another device lands at the table, and shares its notebook", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  const laptop = await company.open(await visitor(), 0);
  await chooseFromMenu(laptop, "Play on another device");
  const dialog = laptop.getByRole("dialog");
  await expect(dialog.getByRole("timer")).toHaveText(/expires in 1[45]:\d\d/);
  const link = await dialog.getByRole("textbox").inputValue();

  const tab = await laptop.context().newPage();
  await tab.goto(link);
  await expect(tab.getByText("You already play here as Ann.")).toBeVisible();
  await expect(tab).toHaveURL(company.path);
  await tab.close();

  const phone = await visitor();
  await phone.goto(link);
  await expect(phone.getByText("It worked. You now play here as Ann.")).toBeVisible();
  await expect(phone).toHaveURL(company.path);
  await expect(dialog).toContainText("The link has been used");
  await laptop.keyboard.press("Escape");

  await new CluedoPlayer(phone).cell("Rope", "Envelope").click();
  await button(phone, "Maybe").click();
  const cell = new CluedoPlayer(laptop).cell("Rope", "Envelope");
  await expect(cell).toHaveAccessibleName(/your mark: Maybe/i);
});
