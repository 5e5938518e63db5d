import { readFile } from "node:fs/promises";
import { openRecord } from "@parlour/games";
import type { Page } from "@playwright/test";
import { CluedoPlayer, titleOf } from "./support/cluedo";
import { curtain, liftButton, liftCurtain, localId, nextLocalDecision } from "./support/local";
import { playNoxCard, savedEvents, startLocal, storedGame, tuneLocal } from "./support/local";
import { winCluedo } from "./support/local";
import { gameOver, held, YOUR_TURN } from "./support/nox";
import { ReplayViewer } from "./support/replay";
import { button, chooseFromMenu, logLines, prompt, region } from "./support/site";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const QUICK_NOX = "/local?game=nox&bots=easy&seats=2";

async function download(page: Page, control = button(page, "Download")) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path());
}

async function endEarly(page: Page) {
  await chooseFromMenu(page, "End the game");
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await expect(gameOver(page)).toBeVisible();
}

test("a curtain hides all that is private, for a turn and for an answer", async ({ visitor }) => {
  const page = await visitor();
  const player = new CluedoPlayer(page);
  await tuneLocal(page);
  await page.goto("/local?game=cluedo");
  await expect(button(page, "Add")).toBeVisible();
  await expectSoundScreen(page);
  await startLocal(page, { people: ["Ann", "Bob", "Cy"], options: ["Clue cards"] });
  const [deal] = await savedEvents(page);

  // Whatever is in the page at any instant when the curtain is, however brief.
  await page.evaluate(() => {
    window.behindCurtain = new Set();
    new MutationObserver(() => {
      if (!document.querySelector('[aria-label="Curtain"]')) return;
      const found = document.body.innerHTML.match(/Your cards|Notebook|\b[Yy]ou\b.{0,30}/g);
      for (const text of found ?? []) window.behindCurtain.add(text);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });

  await expect(curtain(page)).toContainText("Pass the device to Ann");
  await liftCurtain(page);
  expect((await player.hand()).sort()).toEqual(deal.hands[0].map(titleOf).sort());
  for (let next = await nextLocalDecision(player); ; next = await nextLocalDecision(player)) {
    await player.play(next);
    if (next === "suggest") break;
  }
  await expect(curtain(page)).toContainText("For an answer, pass the device to");
  const answerer = await liftCurtain(page);
  await player.refute();

  const events = await savedEvents(page);
  const asker = ["Ann", "Bob", "Cy"][events.findLast(({ type }) => type === "suggested").seat];
  await expect(curtain(page)).toContainText(`Pass the device to ${asker}`);
  await expect(logLines(page).last()).toHaveText(
    new RegExp(`${answerer}.* showed .*${asker}.* a card`),
  );
  await page.setViewportSize(PHONE);
  await expectSoundScreen(page);
  expect(await page.evaluate(() => [...window.behindCurtain])).toEqual([]);

  await page.reload();
  expect(await liftCurtain(page)).toBe(asker);
  await expect(prompt(page)).toContainText(new RegExp(titleOf(events.at(-1).card), "i"));

  // One person's choice must not become the browser's.
  await button(page, "Menu").click();
  const autoAnswer = page.getByRole("switch", { name: /^Show a card for me/ });
  await autoAnswer.click();
  await expect(autoAnswer).toBeChecked();
  expect(await page.evaluate(() => localStorage.getItem("parlour.cluedo.autoRefute"))).toBeNull();
});

test("a finished game is listed, downloaded, replayed and reviewed", async ({ visitor }) => {
  const page = await visitor();
  await tuneLocal(page);
  await page.goto("/local?game=cluedo&bots=easy&role=white");
  await expect(page).toHaveURL(/\?id=/);
  const id = localId(page);
  await page.goto(`/replay/?local=${id}`);
  await expect(page.getByRole("heading", { name: "This game has no replay" })).toBeVisible();

  await page.goto("/");
  await region(page, "Games on this device")
    .getByRole("link", { name: /To move/ })
    .click();
  await winCluedo(page);
  const opened = openRecord(await download(page));
  expect(opened.state.status).toBe("done");
  expect(opened.record.events).toEqual(await savedEvents(page));

  await page.getByRole("link", { name: "Review" }).click();
  await expect(new ReplayViewer(page).review.getByRole("figure").first()).toBeVisible();
  await page.reload();
  await expect(new ReplayViewer(page).scrubber).toBeVisible();
});

test("two tabs play one game, and neither can fork it", async ({ visitor }) => {
  const first = await visitor();
  await tuneLocal(first);
  await first.goto(QUICK_NOX);
  await playNoxCard(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await playNoxCard(second);
  await expect(logLines(first).filter({ hasText: /^You / })).toHaveCount(4);
  await expect(prompt(first)).toHaveText(YOUR_TURN);
  await expect(logLines(second)).toHaveText(await logLines(first).allTextContents());

  await second.goto("/local");
  await second.getByRole("button", { name: /^Delete Nox/ }).click();
  await button(second, "Delete").click();
  await expect(first.getByRole("heading", { name: /not on this device/ })).toBeVisible();
});

test("a browser that refuses storage is told so, plays on, and still has its replay", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.goto("/local");
  await expect(page.getByText("This browser refuses to store games.")).toBeVisible();
  await page.getByRole("link", { name: /Nox/ }).click();
  await startLocal(page, { people: ["Ann", "Bob"] });
  await expect(page.getByText("This browser will not save the game.")).toBeVisible();
  await liftCurtain(page);
  await playNoxCard(page);
  await expect(liftButton(page)).toHaveAccessibleName("That’s me, Bob");
  await expect(held(page)).toHaveCount(0);

  await endEarly(page);
  await expect(gameOver(page)).toContainText("This game was ended early.");
  await expect(page.getByText(/host/)).toHaveCount(0);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(new ReplayViewer(page).scrubber).toHaveAttribute("max", "3");
});

test("a damaged game is named, downloaded and deleted, and hides no other", async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE });
  await page.goto(QUICK_NOX);
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  const good = await storedGame(page);
  const damaged = { ...good, game: good.game.slice(0, 200) };
  await storedGame(page, "torn", damaged);

  await page.goto("/local?id=torn");
  await expect(page.getByRole("heading", { name: "This saved game is damaged" })).toBeVisible();
  await page.getByRole("link", { name: "Games on this device" }).click();
  const cards = region(page, "Unfinished").getByRole("listitem");
  await expect(cards).toHaveText([/To move/, /This saved game is damaged.*Nox · .*, Ada · torn/]);
  await expectSoundScreen(page);
  expect(JSON.parse(String(await download(page)))).toEqual(damaged);

  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(cards).toHaveText([/To move/]);
});
