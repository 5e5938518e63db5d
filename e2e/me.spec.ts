import { readFile } from "node:fs/promises";
import { Company } from "./support/company";
import { addPastGames, keyField, makeKey, ratingOf, returnByKey } from "./support/me";
import { button, expectSoundAtBothSizes, region } from "./support/site";
import { expect, test } from "./support/test";

test.use({ expectedNoise: /status of 401/ });

const heading = (page, name: string) => page.getByRole("heading", { name, exact: true });

test("your page shows your results, and leads to the leaderboard", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  await company.finish();
  const [ann, bob] = company.guests;
  addPastGames(parlour, [[bob, ann, "hard"], ...Array(10).fill([ann, "easy", bob])]);
  await bob.api.results.joinLeaderboard.mutate({ on: true });
  const { rating } = await ann.api.session.results.query({ game: "nox" });

  const page = await company.open(await visitor(), 0, "/");
  await button(page, "You play as Ann").click();
  await page.getByRole("link", { name: "Your page" }).click();
  await expect(page.getByRole("radio", { name: /Nox.*11 games · 10 wins/ })).toBeChecked();
  await expect(region(page, "Against bots")).toContainText(/Easy.*won 10 of 10.*Hard.*won 0 of 1/);
  await expect(region(page, "Against people")).toContainText("Bob 10 : 1");
  await page.getByRole("slider", { name: "Your rating over time" }).press("Home");
  await expect(page.getByRole("figure")).toContainText(/Before game 1\s*1500\?/);
  await button(page, "Older").click();
  await expect(region(page, "Your games").getByRole("listitem")).toHaveText([
    /Won/,
    /Won/,
    /Place 2 of 3/,
  ]);
  await expectSoundAtBothSizes(page);

  await page.getByRole("radio", { name: /Cluedo/ }).check();
  await expect(region(page, "Rating")).toContainText("No rating yet");
  await expect(region(page, "Your games").getByRole("link")).toHaveAttribute(
    "href",
    `/replay/${company.table}`,
  );
  expect(await ratingOf(page, "nox")).toBe(rating);

  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(region(page, "Your place")).toContainText("If you join, you will be number 1.");
  await page.getByRole("switch", { name: "Show me on the leaderboard" }).click();
  await expect(page.getByRole("rowheader")).toHaveText([/Ann you/, /Bob/]);
  await expectSoundAtBothSizes(page);
  await page.getByRole("switch").click();
  await expect(page.getByRole("rowheader")).toHaveText([/Bob/]);
  await page.context().setOffline(true);
  await page.getByRole("radio", { name: "Cluedo" }).check();
  await expect(page.getByText("This will come by itself")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText("Nobody is here yet")).toBeVisible();
});

test("a key brings a guest to other browsers, which can be signed out", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const laptop = await company.open(await visitor(), 0, "/me");
  const old = await makeKey(laptop);
  await button(laptop, "Replace the key").click();
  await laptop.getByRole("dialog").getByRole("button", { name: "Replace the key" }).click();
  const download = laptop.waitForEvent("download");
  await button(laptop, "Save as a file").click();
  const file = await readFile(await (await download).path(), "utf8");

  const phone = await company.open(await visitor(), 1, "/me");
  await button(phone, "Enter a key").click();
  for (const [text, answer] of [
    [old.slice(1), "and this has 24"],
    [old, "That key is not known here"],
    [file, "Bob has no key"],
  ]) {
    await keyField(phone).fill(text);
    await button(phone, "Come back").click();
    await expect(phone.getByRole("dialog").getByRole("alert")).toContainText(answer);
  }
  const tab = await phone.context().newPage();
  await tab.goto("/me");
  await button(tab, "Make a key").click();
  await expect(keyField(tab)).toBeVisible();
  await button(phone, "Switch player").click();
  await expect(heading(phone, "Ann")).toBeVisible();
  await expect(heading(tab, "Ann")).toBeVisible();
  await expect(keyField(tab)).toBeHidden();
  await tab.close();

  const devices = region(phone, "Your devices").getByRole("listitem");
  await devices.filter({ hasNotText: "This device" }).getByRole("button").click();
  await button(phone, "Sign out").click();
  await expect(devices).toHaveText([/This device/]);
  await expect(region(laptop, "Come back with your key")).toBeVisible();
  await returnByKey(laptop, file);
  await expect(heading(laptop, "Ann")).toBeVisible();

  await devices.filter({ hasText: "This device" }).getByRole("button").click();
  await button(phone, "Sign out").click();
  await expect(region(phone, "Come back with your key")).toBeVisible();
  expect(await phone.context().cookies()).toEqual([]);
});
