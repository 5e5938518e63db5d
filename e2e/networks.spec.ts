import { openProxy } from "@parlour/server/testing";
import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import { held, YOUR_TURN } from "./support/nox";
import { button, logLines, offlineNotice, prompt, region, sayInChat } from "./support/site";
import { expect, test } from "./support/test";

test.describe("behind a proxy that refuses sockets", () => {
  test.use({ expectedNoise: /WebSocket connection to .* failed/ });

  test("a guest sits, chats and plays, with eight tabs open", async ({ visitor, parlour }) => {
    const proxy = await openProxy(parlour.url);
    const company = await Company.gather(parlour, { game: "cluedo" }, ["Ann", "Bob"]);
    const { host, table, path } = company;
    const first = await visitor({ baseURL: proxy.origin });
    await first.goto(path);
    await first.getByRole("textbox", { name: "Your name" }).fill("Cy");
    await button(first, "Take a seat").click();
    await expect.poll(async () => (await company.view()).seats).toHaveLength(3);

    const tabs = [first];
    while (tabs.length < 8) {
      tabs.push(await first.context().newPage());
      await tabs.at(-1).goto(path);
    }
    await sayInChat(first, "Hello from school");
    await host.say.mutate({ table, text: "Hello from home" });
    for (const tab of tabs) {
      await expect(tab.getByText("Hello from school")).toBeVisible();
      await expect(tab.getByText("Hello from home")).toBeVisible();
    }

    // The big screen shares the browser's cookie, and must not be taken for the player.
    const [, bigScreen, ...others] = tabs;
    await Promise.all(others.map((tab) => tab.close()));
    await bigScreen.goto(`${path}?tv`);
    await host.start.mutate({ table });
    while (await company.awaited()) await company.move();
    await expect(prompt(first)).toHaveText(/^Your turn|show/i);
    await expect(prompt(bigScreen)).toContainText("Cy");
    await first.context().close();
    proxy.close();
  });

  test("one click starts a game against bots, and a move is played", async ({
    visitor,
    parlour,
  }) => {
    const proxy = await openProxy(parlour.url);
    const page = await visitor({ baseURL: proxy.origin });
    await page.goto("/");
    await region(page, "Nox").getByRole("button", { name: "Play against bots" }).click();
    await expect(prompt(page)).toHaveText(YOUR_TURN);
    const lines = await logLines(page).count();
    await held(page).first().click();
    await page
      .getByRole("button", { name: /as a new stack/ })
      .first()
      .click();
    await expect.poll(() => logLines(page).count()).toBeGreaterThan(lines + 2);
    await page.context().close();
    proxy.close();
  });
});

test("an invitation is painted in the guest's language before any script has come", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["Ann"]);
  const page = await visitor({ locale: "ru-RU" });
  await page.route(/\.js$/, () => undefined);
  const heading = page.getByRole("heading");
  await page.goto(company.path, { waitUntil: "commit" });
  await expect(heading).toHaveText("Вас приглашают сыграть в «Клац!»");

  await page.evaluate(() => localStorage.setItem("parlour.locale", '"en"'));
  await page.reload({ waitUntil: "commit" });
  await expect(heading).toHaveText("You are invited to play Nox");

  await page
    .context()
    .addCookies([{ name: "parlour", value: company.guests[0].token, url: parlour.url }]);
  await page.reload({ waitUntil: "commit" });
  await expect(heading).toHaveText("Finding your table…");
});

/** Opens a page, and leaves waiting every script that the page's own text does not name. */
async function openWithNamedScripts(page: Page, path: string) {
  const html = await (await page.request.get(path)).text();
  await page.route(
    (url) => url.pathname.endsWith(".js") && !html.includes(url.pathname),
    () => undefined,
  );
  await page.goto(path, { waitUntil: "commit" });
  return page;
}

for (const game of ["cluedo", "nox"] as const) {
  test(`a ${game} table needs no chain of requests`, async ({ visitor, parlour }) => {
    const { host, table, path } = await Company.gather(parlour, { game }, ["Ann", "Bob", "Cy"]);
    const guest = await openWithNamedScripts(await visitor(), path);
    await expect(button(guest, "Take a seat")).toBeVisible();
    await host.start.mutate({ table });
    await expect(prompt(await openWithNamedScripts(await visitor(), path))).toContainText("Ann");
  });
}

test("a dialog that cannot be fetched leaves the page standing, and opens later", async ({
  visitor,
}) => {
  const page = await visitor();
  const options = button(page, "Options").first();
  await page.goto("/");
  await expect(region(page, "Live now")).toContainText("Nobody is playing");
  await page.context().setOffline(true);
  await expect(offlineNotice(page)).toBeVisible();
  await options.click();
  await expect(page.getByText("Part of the page did not load")).toBeVisible();

  await page.context().setOffline(false);
  await expect(offlineNotice(page)).toBeHidden();
  await options.click();
  await expect(page.getByRole("dialog")).toBeVisible();
});
