import { readFile } from "node:fs/promises";
import { httpClient } from "@parlour/server/testing";
import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import type { Parlour } from "./support/parlour";
import { button, chooseFromMenu, expectSoundAtBothSizes, prompt, region } from "./support/site";
import { expect, test } from "./support/test";

const chat = (page: Page) => page.getByRole("log", { name: "Chat" });
const heading = (page: Page, name: string) => page.getByRole("heading", { name });
const operatorOf = (parlour: Parlour) =>
  httpClient(parlour.url, /#(\S+)/.exec(parlour.operator())[1]).operator;

test.use({ botPause: 600_000 });

test("a visitor mutes and reports a player, whom the host then bars", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const { table, guests } = company;
  await guests[1].api.table.say.mutate({ table, text: "You fools" });
  await guests[0].api.table.say.mutate({ table, text: "Manners, please" });
  const page = await visitor();
  await page.goto(company.path);
  await chat(page).getByText("You fools").click();
  await button(page, "Report the line “You fools”").click();
  await expect(page.getByRole("dialog")).toContainText("Thank you");
  await expectSoundAtBothSizes(page);
  expect(await operatorOf(parlour).reports.query()).toMatchObject([{ text: "You fools" }]);
  await page.getByRole("switch", { name: "Mute" }).click();
  await page.reload();
  await expect(chat(page)).toHaveText("Ann: Manners, please1 line is muted.");
  await button(page, "Mute or report Bob").press("Enter");
  await page.getByRole("switch", { name: "Mute" }).press("Space");
  await expect(chat(page)).toContainText("You fools");

  const ann = await company.open(await visitor(), 0);
  const bob = await company.open(await visitor(), 1);
  await expect(prompt(bob)).toContainText("Waiting for the host");
  await button(ann, "Remove Bob").dblclick();
  await ann.getByRole("switch", { name: "Do not let them back" }).click();
  await button(ann, "Remove").click();
  await expect(prompt(bob)).toContainText("removed you from this table for good");
  await expect(button(bob, "Take a seat")).toBeHidden();
});

test("in play, a muted line is not unread, and a bot takes a barred seat", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob", "Cy"]);
  const { table, guests } = company;
  const [ann, bob] = [
    await company.open(await visitor(), 0),
    await company.open(await visitor(), 1),
  ];
  await chooseFromMenu(ann, "Mute or report someone");
  await ann.getByRole("dialog").waitFor();
  await ann.getByRole("dialog").getByRole("button", { name: "Bob" }).press("Enter");
  await ann.getByRole("switch", { name: "Mute" }).click();
  await ann.keyboard.press("Escape");
  for (const { api } of guests.slice(1)) await api.table.say.mutate({ table, text: "Hurry up" });
  await ann.getByRole("tab", { name: /1 unread/ }).click();
  await expect(chat(ann)).toHaveText("Cy: Hurry up1 line is muted.");

  await ann.getByTitle("Bob", { exact: true }).first().click();
  await button(ann, "Remove for good").waitFor();
  await button(ann, "Remove for good").click();
  await expect(heading(ann, "Remove Bob for good?")).toBeVisible();
  await button(ann, "Remove for good").click();
  await expect(bob.getByText("The host has removed you for good.")).toBeVisible();
  await bob.getByRole("tab", { name: /Chat/ }).click();
  await expect(chat(bob)).toBeVisible();
  await expect(bob.getByRole("textbox")).toBeHidden();
});

test("a guest downloads their data and erases themselves, on every open page", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  await company.guests[1].api.table.say.mutate({ table: company.table, text: "My secret" });
  const ann = await company.open(await visitor({ locale: "ru-RU" }), 0);
  await ann.getByRole("tab", { name: /Чат/ }).click();
  await expect(ann.getByRole("log", { name: "Чат" })).toHaveText("Bob: My secret");
  const bob = await company.open(await visitor(), 1, "/");
  const otherTab = await company.open(await bob.context().newPage(), 1);
  await expect(prompt(otherTab)).toBeVisible();
  await expect(button(otherTab, "Live")).toBeHidden();
  await button(bob, "Options").first().click();
  await bob.getByRole("radio", { name: "Hard" }).check();
  await bob.keyboard.press("Escape");
  await expect(region(bob, "Cluedo")).toContainText("Level: hard");

  await button(bob, "You play as Bob").click();
  await bob.getByRole("link", { name: "Your page" }).click();
  const download = bob.waitForEvent("download");
  await button(bob, "Download my data").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("My secret");
  await button(bob, "Erase me from this site").click();
  await expect(bob.getByRole("dialog")).toContainText("What stays");
  await expectSoundAtBothSizes(bob);
  await button(bob, "Erase me").click();
  await bob.getByRole("link", { name: "Choose a game" }).click();
  await expect(bob.getByRole("button", { name: /You play as (?!Bob)/ })).toBeVisible();
  await expect(region(bob, "Your games")).toBeHidden();
  await expect(region(bob, "Cluedo")).toContainText("Level: beginner");
  expect(await bob.context().cookies()).toEqual([]);
  await expect(button(otherTab, "Live")).toBeVisible();
  await expect(ann.getByRole("log", { name: "Чат" })).toHaveText("[удалено]: [удалено]");
  await expect(ann.locator("body")).not.toContainText(/Bob|\[removed/);

  await company.host.abandon.mutate({ table: company.table });
  await ann.goto("/");
  await expect(region(ann, "Ваши сыгранные партии")).toContainText("Ann, [удалено]");
  await ann.goto(`/replay/${company.table}`);
  await expect(ann.getByTitle("[удалено]").first()).toBeVisible();
});

test.describe(() => {
  test.use({
    site: {
      publicLists: false,
      contact: "keeper@example.org",
      privacyNotice: true,
      pruneOlderThan: 90,
    },
  });

  test("the operator's flags, closing and ban all show", async ({ visitor, parlour }) => {
    const company = await Company.gather(parlour, { game: "nox" }, ["Ann"]);
    const { table } = company;
    const page = await company.open(await visitor(), 0, "/");
    await button(page, "Privacy").click();
    await expect(page.getByRole("dialog")).toContainText("deleted 90 days after it is over");
    await page.keyboard.press("Escape");
    await expect(region(page, "Live now")).toBeHidden();
    await region(page, "Your games").getByRole("link").click();
    await expect(region(page, "House rules")).toBeVisible();
    await expect(button(page, "Privacy")).toBeVisible();
    await expect(page.getByRole("switch", { name: "Show on the home page" })).toBeHidden();

    const operator = operatorOf(parlour);
    await operator.close.mutate({ table });
    await expect(page.getByText("The server’s operator closed it.")).toBeVisible();
    const { remarks } = await operator.table.query({ table });
    await operator.banGuest.mutate({ guest: remarks[0].author.guest });
    await expect(heading(page, "You cannot use this site")).toBeVisible();
    await page.goto("/");
    await expect(page.getByRole("main").getByRole("link", { name: "keeper@" })).toHaveAttribute(
      "href",
      "mailto:keeper@example.org",
    );
    await expectSoundAtBothSizes(page);
    await button(page, "Erase me from this site").click();
    await button(page, "Erase me").click();
    await expect(heading(page, "Pull up a chair")).toBeVisible();
  });
});
