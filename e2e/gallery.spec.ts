import { ROOMS, SUSPECTS, WEAPONS } from "@parlour/cluedo";
import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import type { Parlour } from "./support/parlour";
import { button, logLines, prompt, region } from "./support/site";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const CLUEDO = { game: "cluedo", listed: true } as const;

test("a spectator pencils, seals a guess, and learns only at the end who solved it", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, CLUEDO, ["Ann", "Bob", "Cy"]);
  const { table, guests } = company;
  // The three hands leave the envelope's cards over.
  const seen = await Promise.all(
    guests.map(({ api }) => api.table.entries.query({ table, after: 0 })),
  );
  const held = seen.flat().flatMap(({ event }) => event.hands?.flat() ?? []);
  const [suspect, weapon, room] = [SUSPECTS, WEAPONS, ROOMS].map((cards) =>
    cards.find((card) => !held.includes(card)),
  );
  const page = await visitor();
  await page.goto(company.path);
  const rope = region(page, "Notebook").getByRole("button", { name: /^Rope, Ann/ });
  await rope.click();
  await expect(rope).toHaveAccessibleName(/your mark/i);

  await button(page, "Guess").click();
  const dialog = page.getByRole("dialog", { name: "Your guess" });
  const wrongRoom = ROOMS.find((other) => other !== room);
  for (const card of [suspect, weapon, wrongRoom])
    await dialog.getByRole("radio", { name: new RegExp(card, "i") }).check();
  await button(page, "Next").click();
  await dialog.getByLabel("Your name").fill("Max");
  await button(page, "Seal it").click();
  await expect(dialog).toContainText("Sealed on turn 1. It is opened when the game ends.");
  await page.reload();
  await expect(button(page, "Sealed")).toBeVisible();
  await expect(rope).toHaveAccessibleName(/your mark/i);

  await company.playUntil("refute");
  const { api } = await parlour.guest("Vera");
  await api.gallery.guess.mutate({ table, guess: { suspect, weapon, room } });
  await company.finish();
  const solved = /Solved from the gallery: .Vera. \(turn \d+ of \d+\)\./;
  await expect(region(page, "Game over")).toContainText(solved);
  await expect(region(page, "Game over")).toContainText("Your guess was wrong.");
  await page.setViewportSize({ width: 375, height: 553 });
  await expectSoundScreen(page);

  // However much the site adds, the end screen still says who won.
  await company.host.rematch.mutate({ table });
  await expect(region(page, "Game over")).toContainText("Ann asks for a rematch.");
  await page.setViewportSize({ width: 320, height: 500 });
  await expect(region(page, "Game over").getByRole("heading")).toBeInViewport({ ratio: 0.95 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${company.path}?tv`);
  await expect(region(page, "Game over")).toContainText(solved);
});

test.describe("with bots that take their time", () => {
  test.use({ botPause: 600_000 });

  async function botsMove(parlour: Parlour, page: Page, plays: number) {
    await parlour.advance(1_200_000);
    await expect(logLines(page).filter({ hasText: /plays \d/ })).toHaveCount(plays);
  }

  test("Nox's hands turn up and its chances follow the moment on the screen", async ({
    visitor,
    parlour,
  }) => {
    const { api } = await parlour.guest("Host");
    const { table } = await api.table.create.mutate({ game: "nox" });
    for (const level of ["easy", "easy"] as const) await api.table.addBot.mutate({ table, level });
    await api.table.start.mutate({ table });
    const page = await visitor();
    await page.goto(`/t/${table}`);
    const chances = page.locator("[aria-label^='Chance of winning'][aria-busy=false]");
    const hands = page.locator("[data-piece^=hand-]");
    const shown = async () => {
      await expect(chances).toHaveCount(2);
      return [await chances.allInnerTexts(), await hands.allInnerTexts()];
    };
    const hidden = await shown();

    await button(page, "Hands").click();
    await expect(hands).toHaveText([/\d/, /\d/]);
    const dealt = await shown();
    await botsMove(parlour, page, 1);
    await expect.poll(async () => (await shown())[1]).not.toEqual(dealt[1]);
    await page.getByRole("slider").fill("1");
    await expect.poll(shown).toEqual(dealt);
    await button(page, "Hands").click();
    await expect.poll(shown).toEqual(hidden);
  });

  test("Watch goes to the liveliest game, on to the next, and to bots unless told to stay", async ({
    visitor,
    parlour,
  }) => {
    const first = await Company.start(parlour, CLUEDO, ["Ann", "Bob", "Cy"]);
    const second = await Company.start(parlour, CLUEDO, ["Dan", "Eve"]);
    const page = await visitor();
    await page.clock.install();
    await page.goto("/");
    await button(page, "Watch").click();
    await expect(page).toHaveURL(`${first.path}?watch`);
    await expect(prompt(page)).toBeVisible();

    await first.host.abandon.mutate({ table: first.table });
    await expect(button(page, "Stay")).toBeVisible();
    const hide = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
      }, value);
    await hide(true);
    await page.clock.runFor(30_000);
    await expect(button(page, "Stay")).toBeEnabled();
    await expect(page).toHaveURL(`${first.path}?watch`);
    await hide(false);
    await page.clock.runFor(15_000);
    await expect(page).toHaveURL(`${second.path}?watch`);

    await second.host.abandon.mutate({ table: second.table });
    await button(page, "Stay").click();
    await page.clock.runFor(15_000);
    await expect(page.getByText("You are staying here.")).toBeVisible();
    await button(page, "Next game").click();
    await expect(button(page, "Hands")).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL("/");
  });
});
