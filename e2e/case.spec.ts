import { cardsOf, dailyCase, type Triple } from "@parlour/cluedo";
import type { Page } from "@playwright/test";
import { CluedoPlayer, titleOf } from "./support/cluedo";
import { button, region } from "./support/site";
import { PHONES, screensOf } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { sweep } from "./support/sweep";
import { expect, test } from "./support/test";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const HARD = dailyCase("2027-01-02");
const OWNERS = ["You", "Ada", "Boris", "Clara", "Envelope"];

const tab = (page: Page, name: string) => page.getByRole("tab", { name });

async function accuse(page: Page, accused: Triple) {
  await button(page, "Accuse…").click();
  for (const card of cardsOf(accused))
    await page.getByRole("radio", { name: titleOf(card) }).check();
  await button(page, "Accuse").click();
  await expect(page.getByText("You have only one try.")).toBeVisible();
  await button(page, "Yes, accuse").click();
}

test("a case is solved with one hint on a phone, with no network", async ({ visitor }) => {
  // It is still the 1st in London.
  const page = await visitor({ ...SMALL_PHONE, timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime("2027-01-01T20:00:00Z");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/case");
  await expect(page.getByText("2 January · Hard")).toBeVisible();
  await page.context().setOffline(true);
  const notebook = new CluedoPlayer(page);
  const suggestions = page.getByRole("list", { name: "Evidence" }).getByRole("button");
  await expect(suggestions).toHaveCount(HARD.suggestions.length);
  await expectSoundScreen(page);

  // The first step is worked out from its suggestion, so the hint is the second.
  const [first, second] = HARD.steps;
  await suggestions.nth(first.suggestion).tap();
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  const worked = notebook.cell(titleOf(first.cards[0]), OWNERS[first.owner]);
  await worked.tap();
  await region(page, "Why").getByRole("button", { name: "Yes" }).tap();
  await expect(worked).toHaveAccessibleName(/your mark: Yes/);

  await tab(page, "Hints").tap();
  await button(page, "Show a hint").tap();
  await expect(page.getByText("Step 2", { exact: true })).toBeVisible();
  const hinted = notebook.cell(titleOf(second.cards[0]), OWNERS[second.owner]);
  await expect(hinted).toHaveAccessibleName(/yes, deduced/);
  await expect(hinted).toHaveAttribute("data-lit");
  await expectSoundScreen(page);

  await accuse(page, HARD.solution);
  await expect(page.getByRole("heading", { name: "Case solved!" })).toBeFocused();
  await expectSoundScreen(page);
  await button(page, "Copy").tap();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Parlour, the case of 2 January 2027 \(hard\): solved with 1 hint\. \S+2027-01-02$/);

  const steps = page.getByRole("list", { name: "Solution" }).getByRole("button");
  await expect(steps).toHaveCount(HARD.steps.length);
  await steps.last().tap();
  const last = notebook.cell(titleOf(HARD.steps.at(-1).cards[0]), "Envelope");
  await expect(last).toHaveAccessibleName(/yes, deduced/);
  await expect(last).toHaveAttribute("data-lit");

  await page.context().setOffline(false);
  await page.reload();
  await expect(page.getByText("With 1 hint. Streak: 1 day.")).toBeVisible();
  await expect(button(page, "Accuse…")).toHaveCount(0);
});

test("what a hint only supposes is not picked for the accusation", async ({ visitor }) => {
  const page = await visitor();
  const shown = HARD.steps.findIndex(({ rule }) => rule === "supposing");
  await page.addInitScript(
    ([key, attempt]) => localStorage.setItem(key, JSON.stringify(attempt)),
    [`parlour.case.${HARD.date}`, JSON.stringify({ shown })],
  );
  await page.goto(`/case?date=${HARD.date}`);
  await button(page, "Next hint").click();
  await expect(page.getByText("Suppose that the billiard room is in the envelope.")).toBeVisible();
  await button(page, "Accuse…").click();
  await expect(page.getByRole("radio", { name: "Rope" })).toBeChecked();
  expect(await page.getByRole("radio", { name: "Billiard room" }).isChecked()).toBe(false);
});

test("a streak grows by the day, and an earlier case can be opened and failed", async ({
  visitor,
}) => {
  const page = await visitor({ timezoneId: "UTC" });
  for (const date of ["2027-01-31", "2027-02-01"]) {
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    await page.goto("/case");
    await accuse(page, dailyCase(date).solution);
  }
  await expect(page.getByText("With no hints. Streak: 2 days.")).toBeVisible();

  // Midnight passes over the open page, which keeps its case and its streak.
  const lookAt = async (time: string) => {
    await page.clock.setFixedTime(time);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  };
  await lookAt("2027-02-02T00:01:00Z");
  await expect(page.getByRole("link", { name: "Today’s case" })).toBeVisible();
  await expect(page.getByText("With no hints. Streak: 2 days.")).toBeVisible();
  await lookAt("2027-02-01T12:00:00Z");

  await button(page, "Earlier cases").first().click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(1);
  await button(page, "Previous month").click();
  await expect(page.getByRole("link", { name: "31 January, medium: solved" })).toBeVisible();
  await expectSoundScreen(page);
  await page.getByRole("link", { name: /^2 January, hard: not begun/ }).click();
  await accuse(page, {
    ...HARD.solution,
    weapon: HARD.solution.weapon === "rope" ? "pipe" : "rope",
  });
  await expect(page.getByRole("heading", { name: "The culprit got away" })).toBeVisible();
  await expect(region(page, "Solution").getByRole("listitem")).toHaveCount(HARD.steps.length);
  await expectSoundScreen(page);
  await page.getByRole("link", { name: "Today’s case" }).click();
  await expect(page.getByText("Streak: 2 days.")).toBeVisible();

  await page.goto("/case?date=2027-02-30");
  await expect(page.getByText("There is no such day")).toBeVisible();
});

test("a case fits every screen in Russian", async ({ visitor }) => {
  const page = await visitor({ ...SMALL_PHONE, isMobile: false, locale: "ru" });
  const screens = screensOf([...PHONES, "laptop"], 1, 0);
  await page.goto(`/case?date=${HARD.date}`);
  const accusing = button(page, "Обвинить…");
  await expect(accusing).toBeVisible();
  await sweep(page, "case-evidence", screens, { needed: [accusing] });
  await tab(page, "Подсказки").tap();
  await button(page, "Подсказать").tap();
  await sweep(page, "case-hint", screens, { needed: [button(page, "Ещё подсказка")] });
  await accusing.tap();
  await sweep(page, "case-accusing", screens, { needed: [button(page, "Обвинить")] });
  await button(page, "Вся таблица").tap();
  await expect(page.getByRole("table")).toBeVisible();
});
