import { CARDS, factsFrom, notebookGrid } from "@parlour/cluedo";
import { HELP_LEVELS } from "@parlour/cluedo";
import type { Page } from "@playwright/test";
import { CluedoPlayer, eventsSeenBy, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { button, expectSoundAtBothSizes, logLines, region } from "./support/site";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const NAMES = ["Ann", "Bob", "Cy"];
const OWNERS = [...NAMES, "Envelope"];

const cells = (page: Page, name: RegExp) => page.getByRole("table").getByRole("button", { name });

/** Plays on until Ann has been shown a card and could deduce something. Gives one cell of each. */
async function gatherEvidence(company: Company) {
  for (;;) {
    await company.playUntil("refute");
    await company.move();
    const events = await eventsSeenBy(company, 0);
    const shown = factsFrom(events, 0).findings.find(({ source }) => source === "shown");
    const { rows } = notebookGrid(events, 0, "deductions");
    const [deduced] = CARDS.flatMap((card) =>
      rows[card].cells.flatMap(({ deduced, mark }, owner) =>
        deduced && mark === "lacks" ? [[titleOf(card), OWNERS[owner]] as const] : [],
      ),
    );
    if (shown && deduced)
      return { shown: [titleOf(shown.cards[0]), NAMES[shown.seat]] as const, deduced };
  }
}

for (const help of HELP_LEVELS) {
  test(`the notebook at the level ${help}, for a player and a spectator`, async ({
    visitor,
    parlour,
  }) => {
    const company = await Company.start(parlour, { game: "cluedo", help }, NAMES);
    const { shown, deduced } = await gatherEvidence(company);
    const page = await company.open(await visitor(), 0);
    const ann = new CluedoPlayer(page);
    const deduces = help === "deductions" || help === "odds";

    await expect(cells(page, /, Ann: yes/)).toHaveCount(6);
    await expect(ann.cell(...shown)).toHaveAccessibleName(
      help === "none" ? /: not known/ : /: yes$/,
    );
    await expect(ann.cell(...deduced)).toHaveAccessibleName(
      deduces ? /: no, deduced/ : /: not known/,
    );
    expect((await cells(page, /\d%/).count()) > 0).toBe(help === "odds");

    await ann.cell(...deduced).click();
    const why = region(page, "Why");
    if (deduces) {
      await expect(why).toContainText(new RegExp(`So .*${deduced[0]}`, "i"));
      await expect(why.getByRole("listitem").first()).toHaveText(/showed|dealt|none of these|clue/);
      await why.getByRole("button", { name: "Maybe" }).click();
    }
    await expect(ann.cell(...deduced)).toHaveAccessibleName(
      deduces ? /deduced.*your mark: Maybe$/ : /your mark: No$/,
    );
    if (help === "odds") await expectSoundScreen(page);
    expect(page.workers()).toHaveLength(deduces ? 1 : 0);

    const spectator = await visitor();
    await spectator.goto(company.path);
    await expect(spectator.getByRole("table", { name: "What everyone knows" })).toBeVisible();
    await expect(spectator.getByRole("list", { name: "Your cards" })).toHaveCount(0);
    if (help === "odds") await expect(cells(spectator, /\d%/).first()).toBeVisible();
    else await expect(cells(spectator, /\d%|deduced/)).toHaveCount(0);
    expect(spectator.workers()).toHaveLength(help === "odds" ? 1 : 0);
  });
}

test("reading writes nothing, cells keep still, and Escape leaves an accusation alone", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const numbered = (page: Page) => cells(page, /showed one of three/).first();
  const hasNumbers = async (seat: number) =>
    notebookGrid(await eventsSeenBy(company, seat), seat, "facts").groups.some(
      ({ settled }) => !settled,
    );
  while (!(await hasNumbers(await company.playUntil("roll")))) await company.move();
  const page = await company.open(
    await visitor({ viewport: { width: 1366, height: 650 } }),
    await company.playUntil("roll"),
  );
  const ann = new CluedoPlayer(page);
  await ann.button("Accuse…").click();
  await ann.choose("Rope");

  await numbered(page).click();
  await expect(region(page, "Why")).toContainText("one of these");
  await expect(cells(page, /your mark/)).toHaveCount(0);
  for (const key of ["Escape", "Escape", "Shift+V"]) await page.keyboard.press(key);
  await expect(numbered(page)).toHaveAccessibleName(/your mark: Yes$/);
  await expect(page.getByRole("radio", { name: "Rope" })).toBeChecked();

  const blank = cells(page, /Envelope: not known/).last();
  await blank.evaluate((cell) => cell.scrollIntoView({ block: "end" }));
  const { x, y, height } = await blank.boundingBox();
  for (const mark of ["No", "Yes"]) {
    await page.mouse.click(x + 10, y + height / 2);
    await expect(blank).toHaveAccessibleName(new RegExp(`your mark: ${mark}$`));
  }
});

test("evidence in the log lights its cells, and a phone's overview leads to the grid", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const { shown } = await gatherEvidence(company);
  const page = await company.open(await visitor(), 0);
  const cell = new CluedoPlayer(page).cell(...shown);
  const lit = page.locator("td [data-lit]");
  const line = logLines(page)
    .filter({ hasText: new RegExp(`showed you a card: (the )?${shown[0]}`, "i") })
    .last()
    .getByRole("button");
  await expect(logLines(page).filter({ hasText: "rolled" }).getByRole("button")).toHaveCount(0);
  await line.click();
  await expect(lit.and(cell)).toBeInViewport();
  await expect(lit).toHaveCount(1);
  await line.click();
  await expect(lit).toHaveCount(0);

  await page.setViewportSize(PHONE);
  await page.getByRole("tab", { name: "Log" }).click();
  await logLines(page).filter({ hasText: "suggested" }).first().click();
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  await expectSoundScreen(page);
  await button(page, "In brief").click();
  const entries = region(page, "All cards at a glance").getByRole("listitem");
  await expect(entries.filter({ hasText: `${shown[0]}: Held by` })).toContainText(shown[1]);
  await expectSoundScreen(page);
  await entries.last().click();
  await expect(page.getByRole("rowheader").last()).toBeInViewport();
  await cell.click();
  await expect(region(page, "Why")).toContainText("showed you");
  await expectSoundScreen(page);
});

test("an open clue lets its roller name a card, and the rules can be read", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const page = await company.open(await visitor(), await company.playUntil("nameCard"));
  const player = new CluedoPlayer(page);
  await expect(player.prompt).toHaveText(/^Name a card/);
  await expectSoundAtBothSizes(page);
  await player.nameCard();
  await expect(logLines(page).filter({ hasText: "drew a clue: name any" })).toHaveCount(1);
  await expect(player.prompt).toHaveText(/^You rolled/);

  await button(page, "Rules").click();
  await expect(page.getByRole("heading", { name: "Who killed Dr Black?" })).toBeVisible();
  await expectSoundScreen(page);
});

async function switchOn(page: Page, name: string) {
  await button(page, "Menu").click();
  await page.getByRole("switch", { name }).click();
  await button(page, "Menu").click();
}

test("a card is shown, and a turn ended, for those who ask", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const asked = await company.playUntil("refute");
  const answerer = new CluedoPlayer(await company.open(await visitor(), asked));
  await expect(answerer.prompt).toHaveText(/^Show .* one card/);
  await switchOn(answerer.page, "Show a card for me");
  await expect(logLines(answerer.page).last()).toHaveText(/^You showed .* a card: /);

  const { you, version } = await company.awaited();
  const asker = new CluedoPlayer(await company.open(await visitor(), you));
  await asker.button("Accuse…").click();
  await switchOn(asker.page, "End my turns for me");
  await expect(asker.prompt).toHaveText("Accuse: who, with what, and where?");
  expect((await company.view()).version).toBe(version);
  await asker.button("Cancel").click();
  await expect(asker.prompt).toHaveText(/^It is the turn of/);
});
