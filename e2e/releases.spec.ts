import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import { held, YOUR_TURN } from "./support/nox";
import { buildLaterRelease, untilKept, WITH_WORKER } from "./support/offline";
import { button, prompt, region } from "./support/site";
import { expect, test } from "./support/test";

const scriptsOf = (page: Page) => page.locator("script[src]").first().getAttribute("src");

test("a new release breaks no open game, strands no old page, and is the one that is kept", async ({
  visitor,
  parlour,
}, info) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const game = await company.open(await visitor(WITH_WORKER), 0);
  const oldHome = await game.context().newPage();
  await oldHome.goto("/");
  await untilKept(oldHome);

  await buildLaterRelease(info.outputPath());
  await parlour.kill();
  await parlour.start({ built: info.outputPath() });
  const newHome = await game.context().newPage();
  await newHome.goto("/");
  expect(await scriptsOf(newHome)).toContain("/later/");
  await untilKept(newHome);

  // The server no longer has the part that holds Cluedo's rules, and this page has not yet loaded it.
  await region(oldHome, "Cluedo").getByRole("button", { name: "Rules" }).click();
  await expect(
    oldHome.getByRole("dialog").getByRole("heading", { level: 3 }).first(),
  ).toBeVisible();
  await expect(prompt(game)).toHaveText(YOUR_TURN);
  await held(game).first().click();
  await game
    .getByRole("button", { name: /as a new stack/ })
    .first()
    .click();
  await expect.poll(() => company.events("played")).toHaveLength(1);

  await parlour.kill();
  await oldHome.reload();
  expect(await scriptsOf(oldHome)).toContain("/later/");
  await expect(button(oldHome, "Play against bots")).toHaveCount(2);

  // Nothing of the table was kept, so its page can only say that the server is gone.
  await game.reload();
  await expect(game.getByRole("heading")).toHaveText("Cannot reach the server");
  const kept = await game.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
  const isSitesOwn = (url: string) =>
    /\/_next\/static\/|\/release[/.]|\.(svg|png|webmanifest)$/.test(url);
  expect(kept.filter((url) => !isSitesOwn(url))).toEqual([]);
});

test.describe("with no service worker", () => {
  test.use({ expectedNoise: /404|MIME type/ });

  test("an old page that lacks a game's part reloads itself", async ({
    visitor,
    parlour,
  }, info) => {
    const page = await visitor();
    await page.goto("/");
    await expect(region(page, "Live now")).toContainText("Nobody is playing");
    await buildLaterRelease(info.outputPath());
    await parlour.kill();
    await parlour.start({ built: info.outputPath() });
    await region(page, "Cluedo").getByRole("button", { name: "Rules" }).click();
    await expect(page.locator("script[src]").first()).toHaveAttribute("src", /later/);
  });
});
