// The hard case: six seats, long names that begin alike, Russian, a clock, and hints on.
import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import { PHONES, PLAYERS_SCREENS, screensOf } from "./support/sizes";
import { ALIKE_NAMES, sweep } from "./support/sweep";
import { expect, test } from "./support/test";

const TERMS = { game: "nox", turnSeconds: 600, options: { roundLimit: true } } as const;
const GUEST = { locale: "ru", hasTouch: true, viewport: { width: 375, height: 553 } };

const hand = (page: Page) => page.locator("[aria-label='Ваши карты'] button");
const rowNames = (page: Page) => page.locator("[aria-label='Ряды'] bdi");
const prompt = (page: Page) => page.locator("p[role=status]");

/** Plays on the shortest row, so that all the rows fill up and some stacks are covered. */
async function playEvenly(company: Company, plays: number) {
  for (let play = 0; play < plays; play++) {
    const { you, version, legal } = await company.awaited();
    const row = legal.filter((command) => command.row === play % 6);
    const command = row.find(({ onto }) => (onto === null) === play % 5 > 0) ?? row[0];
    const act = { table: company.table, id: `even-${version}`, version, command };
    await company.guests[you].api.table.act.mutate(act);
  }
}

test("a round of Nox fits every screen", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, TERMS, ALIKE_NAMES);
  await playEvenly(company, 32);
  const page = await company.open(await visitor(GUEST), (await company.awaited()).you);
  const needed = [hand(page), rowNames(page), prompt(page), page.locator("[role=timer]")];
  await hand(page).first().tap();
  await expect(page.getByRole("note")).toBeVisible();
  const lit = page.locator("[data-lit]");
  await expect(lit.nth(6)).toBeVisible();
  await sweep(page, "nox-placing", screensOf(PLAYERS_SCREENS, 1, 1), {
    lit,
    leastLit: [40, 32],
    needed,
  });

  await company.move();
  await expect(prompt(page)).toHaveText(/^Ходит/);
  await sweep(page, "nox-watching", screensOf(PHONES, 2, 1), { needed });
});

test("the end of Nox shows all six totals on every screen", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, TERMS, ALIKE_NAMES);
  await company.finish();
  const page = await company.open(await visitor(GUEST), 2);
  const end = page.locator("section[tabindex='-1']");
  await expect(end.getByRole("cell")).toHaveCount(6);
  await sweep(page, "nox-end", screensOf([...PHONES, "laptop"], 3, 1), {
    needed: [end.locator("h2, td, bdi, a, button")],
  });
});

test("the waiting room fits every screen", async ({ visitor, parlour }) => {
  const company = await Company.gather(parlour, TERMS, ALIKE_NAMES);
  const page = await company.open(await visitor(GUEST), 0);
  await expect(page.getByRole("button", { name: "Скопировать" })).toBeEnabled();
  await sweep(page, "waiting", screensOf(PLAYERS_SCREENS, 4, 0));
});
