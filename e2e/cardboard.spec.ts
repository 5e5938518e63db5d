import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { CARDS, cardsOf, clashesIn, cluedo, nextAsker } from "@parlour/cluedo";
import { writtenDown } from "@parlour/cluedo/testing/cardboard";
import { redactAll, seededRandom, selfPlay } from "@parlour/engine";
import type { Locator, Page } from "@playwright/test";
import { titleOf } from "./support/cluedo";
import { button, chooseFromMenu, region } from "./support/site";
import { screensOf } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { sweep } from "./support/sweep";
import { expect, test } from "./support/test";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const YOU = 1;
const SEED = 7;

/** A game of four bots, as one of them would write it down. */
function simulated() {
  const setup = { options: cluedo.defaults, seats: 4 };
  const bots = Array(setup.seats).fill(cluedo.bots.medium);
  const { events } = selfPlay(cluedo, setup.options, bots, seededRandom(SEED));
  return writtenDown(redactAll(cluedo, setup, events, YOU), YOU);
}

/** A turn of two other players in which the wrong one is said to have answered, and is found out. */
function mistakeIn(game) {
  for (const [index, entry] of game.entries.entries()) {
    if (entry.type !== "suggestion" || entry.card !== null) continue;
    for (const answerer of [0, 2, 3].filter((seat) => seat !== entry.seat)) {
      const entries = game.entries.with(index, { ...entry, answerer });
      const [clash] = clashesIn({ ...game, entries }).named;
      if (clash?.entry > index + 1) return { index, entries, clash };
    }
  }
  throw new Error("No mistake in this game would be noticed.");
}

const nameOf = (game, seat) =>
  seat === null ? "Nobody" : seat === YOU ? "You" : game.players[seat].name;
const option = (page: Page, name: string) =>
  region(page, "New entry").getByRole("button", { name, exact: true });
const card = (page: Page, id) => page.getByRole("radio", { name: titleOf(id), exact: true });

/** What must be touched to make this entry, after the game so far. */
function touchesFor(page: Page, game, entry): Locator[] {
  const player = (seat) => option(page, nameOf(game, seat));
  const other = (kind) => [button(page, "Other kinds of entry"), button(page, kind)];
  if (entry.type === "clue")
    return [...other("A clue card"), card(page, entry.card), player(entry.holder)];
  const asked = [
    ...(entry.seat === nextAsker(game) ? [] : [player(entry.seat)]),
    ...cardsOf(entry).map((id) => card(page, id)),
  ];
  if (entry.type === "accusation")
    return [...other("A wrong accusation"), ...asked, option(page, "It was wrong")];
  const held = cardsOf(entry).filter((id) => game.hand.includes(id));
  const isChoice = entry.card !== null && (entry.answerer !== YOU || held.length > 1);
  return [
    ...asked,
    player(entry.answerer),
    ...(isChoice ? [option(page, titleOf(entry.card))] : []),
  ];
}

async function saveAndDeduce(page: Page) {
  const saving = page.waitForEvent("download");
  await chooseFromMenu(page, "Save to a file");
  const file = await (await saving).path();
  const command = [join(import.meta.dirname, "../dist/parlour.js"), "deduce", file, "--json"];
  return { file, ...JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })) };
}

/** Each cell as "yes", "no" or a percentage, row by row. */
async function expectGrid(page: Page, odds) {
  const said = (chance) =>
    ({ 0: "no", 1: "yes" })[chance] ?? `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
  const shown = () =>
    page
      .locator("td button")
      .evaluateAll((cells) => cells.map((cell) => /: ([^,]+)/.exec(cell.ariaLabel)[1]));
  await expect.poll(shown).toEqual(CARDS.flatMap((id) => odds[id].map(said)));
}

test("a game of four is entered by touch, a mistake is mended, and the grid is `parlour deduce`'s", async ({
  visitor,
}) => {
  const game = simulated();
  const mistake = mistakeIn(game);
  const page = await visitor(SMALL_PHONE);
  await page.goto("/notebook");
  for (const [seat, { name }] of game.players.entries())
    await page.getByRole("textbox", { name: `Name of player ${seat + 1}` }).fill(name);
  await page.getByRole("radio", { name: `Player ${YOU + 1} is you` }).tap();
  await expect(button(page, "Start")).toBeDisabled();
  for (const id of game.hand)
    await page.getByRole("checkbox", { name: titleOf(id), exact: true }).tap();
  await page.getByRole("radio", { name: "Odds" }).tap();
  await expectSoundScreen(page);
  await button(page, "Start").tap();

  for (const [index, entry] of mistake.entries.entries()) {
    const touches = touchesFor(page, { ...game, entries: mistake.entries.slice(0, index) }, entry);
    if (entry.type === "suggestion") expect(touches.length).toBeLessThanOrEqual(6);
    for (const control of touches) await control.tap();
  }

  await page.getByRole("button", { name: `Entry ${mistake.clash.entry} clashes with` }).tap();
  const clash = page.getByRole("dialog").getByRole("region").first();
  await expect(clash.getByRole("listitem")).toHaveCount(mistake.clash.against.length + 1);
  await expectSoundScreen(page);
  await clash.getByRole("button", { name: new RegExp(`^${mistake.index + 1} `) }).tap();
  await option(page, nameOf(game, game.entries[mistake.index].answerer)).tap();
  await expect(page.getByText("clashes with")).toHaveCount(0);

  // Undoing brings the mistake back, and a reload loses nothing.
  await button(page, "Undo").tap();
  await expect(page.getByText("clashes with")).toBeVisible();
  await chooseFromMenu(page, "Redo");
  await page.reload();
  await expectSoundScreen(page);
  const kept = await page.evaluate(() =>
    JSON.parse(JSON.parse(localStorage["parlour.cardboard.game"])),
  );
  expect(kept.entries).toEqual(game.entries);

  const { file, odds } = await saveAndDeduce(page);
  await button(page, "Full grid").tap();
  await expectGrid(page, odds);
  await page
    .getByRole("button", { name: /: no, deduced/ })
    .first()
    .tap();
  await expect(region(page, "Why")).toContainText("So ");

  const laptop = await visitor();
  await laptop.goto("/notebook");
  await laptop.getByRole("radio", { name: "Odds" }).click();
  const choosing = laptop.waitForEvent("filechooser");
  await button(laptop, "Open a file").click();
  await (await choosing).setFiles(file);
  await expectGrid(laptop, odds);
  await expect(laptop.getByRole("list", { name: "Entries" }).getByRole("listitem")).toHaveCount(
    game.entries.length + 1,
  );
});

test("a browser that will not keep the notebook is told of", async ({ visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto("/notebook");
  await expect(button(page, "Start")).toBeVisible();
  await page
    .locator("input[type=file]")
    .setInputFiles(join(import.meta.dirname, "../fixtures/cardboard/1.json"));
  await expect(page.getByText("This browser will not keep the notebook.")).toBeVisible();
  await expect(region(page, "New entry")).toBeVisible();
});

test("a game for two gives advice, refuses a bad file, and fits every screen", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/notebook");
  await page.getByRole("switch", { name: "American names" }).click();
  const input = page.locator("input[type=file]");
  await input.setInputFiles(join(import.meta.dirname, "../fixtures/cardboard/1.json"));
  await expect(page.getByRole("button", { name: "Lead pipe, Spares: yes" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Dining room, Face up: yes" })).toBeVisible();

  await input.setInputFiles({
    name: "notes.json",
    mimeType: "application/json",
    buffer: Buffer.from('{"facts": ['),
  });
  await expect(page.getByRole("dialog")).toContainText(
    "The file is cut short. Your notebook has not changed.",
  );
  await page.keyboard.press("Escape");

  await button(page, "What to ask?").click();
  const advice = page.getByRole("dialog").getByRole("listitem");
  await expect(advice).toHaveCount(9);
  await advice.first().getByRole("button").click();
  await option(page, "Nobody").click();
  await expect(region(page, "New entry")).toContainText("Pick the spare that you looked at.");
  await button(page, "Cancel").click();

  // Undo clears an entry that is half made, and leaves those that are written.
  const entries = page.getByRole("list", { name: "Entries" }).getByRole("listitem");
  const written = await entries.count();
  await card(page, "rope").click();
  await button(page, "Undo").click();
  await expect(card(page, "rope")).not.toBeChecked();
  await expect(entries).toHaveCount(written);

  await option(page, "Боря").click();
  for (const name of ["Miss Scarlet", "Knife", "Hall"])
    await page.getByRole("radio", { name, exact: true }).click();
  await option(page, "You").click();
  await button(page, "Which to show?").click();
  await expect(region(page, "New entry")).toContainText(
    "Show the knife: the asker has seen it already.",
  );
  await sweep(page, "cardboard", screensOf(["upright", "sideways", "laptop"], 1, 0), {
    needed: [
      region(page, "New entry").getByRole("button"),
      button(page, "Undo"),
      button(page, "Cancel"),
    ],
  });
});
