import { CARDS, factsFrom, notebookGrid } from "@parlour/cluedo";
import { HELP_LEVELS } from "@parlour/cluedo";
import type { Page } from "@playwright/test";
import { CluedoPlayer, eventsSeenBy, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { button, expectSoundAtBothSizes, logLines, region } from "./support/site";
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
