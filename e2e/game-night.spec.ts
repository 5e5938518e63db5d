import type { Page } from "@playwright/test";
import { CluedoPlayer } from "./support/cluedo";
import { Company } from "./support/company";
import {
  button,
  chooseFromMenu,
  expectSoundAtBothSizes,
  logLines,
  offlineNotice,
  prompt,
  region,
} from "./support/site";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";
import { Wire } from "./support/wire";

const HELD_UP = "The server cannot take that just now. Trying again…";
const THREE = ["Ann", "Bob", "Cy"];

/** Picks up a Nox card, and gives the first place where it may go. */
async function placeForACard(page: Page) {
  await expect(prompt(page)).toHaveText("Your turn: pick a card");
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").first().click();
  return page.getByRole("button", { name: /^Play \d+ as a new stack/ }).first();
}

test("a refuter goes offline, the game goes on, and they return", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo", turnSeconds: 600 }, THREE);
  const seat = await company.playUntil("refute");
  const pages: Page[] = [];
  for (const at of THREE.keys()) {
    pages.push(await company.open(await visitor(), at));
    await expect(prompt(pages[at])).toBeVisible();
  }
  const page = pages[seat];
  const other = pages[(seat + 1) % 3];
  const refuter = new CluedoPlayer(page);
  const hand = await refuter.hand();
  const mark = async (card: string) => {
    await refuter.cell(card, "Envelope").click();
    await button(page, "Maybe").click();
    await expect(refuter.cell(card, "Envelope")).toHaveAccessibleName(/your mark: Maybe/i);
  };
  await mark("Rope");

  const wire = await Wire.tap(page);
  await page.reload();
  await expect(refuter.prompt).toHaveText(/^Show .* one card/);
  await expect(page.getByRole("timer", { name: "Time left" })).toBeVisible();
  wire.isCut = true;
  await expect(offlineNotice(page)).toBeVisible();
  await mark("Dagger");
  await expect(other.getByRole("img", { name: "away" })).toBeVisible();
  await parlour.advance(600_000);
  await expect(logLines(other).last()).toContainText("by a stand-in");

  wire.isCut = false;
  await button(page, "Take my seat back").click();
  await expect(other.getByRole("img", { name: "a bot stands in" })).toBeHidden();
  await button(page, "Show").click();
  await expect(page.getByRole("dialog", { name: "While you were away" })).toContainText(/showed/);
  await page.reload();
  expect(await refuter.hand()).toEqual(hand);
  for (const card of ["Rope", "Dagger"]) {
    await expect(refuter.cell(card, "Envelope")).toHaveAccessibleName(/your mark: Maybe/i);
  }
});

test("pages carry on through a killed server, and a move made meanwhile lands", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const [ann, bob] = await Promise.all([0, 1].map(async (at) => company.open(await visitor(), at)));
  await (await placeForACard(ann)).click();
  const place = await placeForACard(bob);

  await parlour.kill();
  await expect(offlineNotice(ann)).toBeVisible();
  await expectSoundAtBothSizes(ann);
  await place.click();
  await expect(prompt(bob)).toHaveText("Playing your card…");
  await parlour.start();

  await expect(prompt(ann)).toHaveText("Your turn: pick a card");
  await expect(prompt(bob)).toHaveText("Ann is to play");
  await expect(offlineNotice(ann)).toBeHidden();
  expect(await company.events("played")).toMatchObject([{ seat: 0 }, { seat: 1 }]);
});

test("silence is noticed within ten seconds, shown, and caught up", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const bob = await visitor();
  const wire = await Wire.tap(bob);
  // The page's clock moves only when told to, so the ten seconds are its own and not the machine's.
  await bob.clock.install({ time: 0 });
  await bob.clock.pauseAt(3_600_000);
  const tickUntil = (text: string) =>
    expect(async () => {
      await bob.clock.runFor(100);
      expect(await prompt(bob).allTextContents()).toEqual([text]);
    }).toPass({ intervals: [10] });
  await company.open(bob, 1);
  await tickUntil("Ann is to play");

  wire.isCut = true;
  await company.move();
  for (let tenths = 0; tenths < 100; tenths++) await bob.clock.runFor(100);
  await expect(offlineNotice(bob)).toBeVisible();
  await expect(prompt(bob)).toHaveText("Ann is to play");

  wire.isCut = false;
  await tickUntil("Your turn: pick a card");
  await expect(offlineNotice(bob)).toBeHidden();
});

test("a move that cannot be saved is said to be held up, and lands once it can", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const ann = await company.open(await visitor(), 0);
  const place = await placeForACard(ann);
  const makeRoom = parlour.fillDisk();
  await place.click();
  await expect(ann.getByText(HELD_UP)).toBeVisible();
  expect(await company.events("played")).toEqual([]);

  makeRoom();
  await expect(prompt(ann)).toHaveText("Bob is to play");
  await expect(ann.getByText(HELD_UP)).toBeHidden();
  expect(await company.events("played")).toHaveLength(1);
});

test("the log follows a burst of lines, until the reader scrolls up", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann"], 5);
  const page = await company.open(await visitor({ viewport: { width: 1024, height: 640 } }), 0);
  const log = page.getByRole("log", { name: "Log" });
  for (let turn = 0; turn < 3; turn++) {
    await (await placeForACard(page)).click();
    await expect(logLines(page)).toHaveCount(1 + 7 * (turn + 1));
  }
  await expect(logLines(page).last()).toBeInViewport();

  await log.hover();
  await page.mouse.wheel(0, -5_000);
  await expect(logLines(page).first()).toBeInViewport({ ratio: 1 });
  await (await placeForACard(page)).click();
  await expect(logLines(page)).toHaveCount(29);
  await expect(logLines(page).first()).toBeInViewport();
});

test("a double click, a lost answer and a second tab play one card between them", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const first = await visitor();
  const second = await first.context().newPage();
  const wires = await Promise.all([Wire.tap(first), Wire.tap(second)]);
  await company.open(first, 0);
  await second.goto(company.path);
  const places = [await placeForACard(first), await placeForACard(second)];

  wires[0].cutAfter = /table\.act/;
  wires[1].isCut = true;
  await Promise.all([places[0].dblclick(), places[1].click()]);
  await expect(offlineNotice(first)).toBeVisible();
  for (const wire of wires) wire.isCut = false;

  await expect(second.getByText("The game moved on before that move arrived")).toBeVisible();
  for (const tab of [first, second]) await expect(prompt(tab)).toHaveText("Bob is to play");
  const [sent, resent, ...more] = wires[0].calls("table.act");
  expect([resent, more]).toEqual([sent, []]);
  expect(await company.events("played")).toHaveLength(1);
});

test("a background tab says that its player is awaited", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const page = await visitor({ serviceWorkers: "allow" });
  // A headless browser has nowhere to show a notification, so this list stands for the desktop.
  const shown: string[] = [];
  await page.exposeFunction("showOnDesktop", (title?: string) => {
    if (title) shown.push(title);
    else shown.pop();
  });
  await page.addInitScript(() => {
    const show = Reflect.get(window, "showOnDesktop");
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Object.assign(Notification, { requestPermission: async () => "granted" });
    // As in a browser with no push service.
    PushManager.prototype.subscribe = () => Promise.reject(new Error("No push service"));
    Object.assign(ServiceWorkerRegistration.prototype, {
      showNotification: (title: string) => show(title),
      getNotifications: async () => [{ close: () => show() }],
    });
  });
  await company.open(page, 1);
  await button(page, "Menu").click();
  const notifications = page.getByRole("switch", { name: "Notify me when I am awaited" });
  await notifications.click();
  await expect(notifications).toBeChecked();
  await expect(notifications).toContainText("Only while the table is open in a tab.");
  await expectSoundAtBothSizes(page);
  await expect(page).toHaveTitle("Nox · Parlour");

  // A headless browser hides no tab by itself.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await company.move();
  await expect(page).toHaveTitle(/Your move/);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "/icon-alert.svg");
  await expect.poll(() => shown).toEqual(["Your move"]);

  await setHidden(false);
  await expect(page.getByText("You missed 1 event.")).toBeVisible();
  await expect.poll(() => shown).toEqual([]);
});

test("a bot takes an absent player's seat, gives it back, and keeps it if they leave", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  await company.move();
  const ann = await company.open(await visitor(), 0);
  await expect(ann.getByRole("img", { name: "away" })).toBeVisible();
  await expect(button(ann, "Let a bot stand in")).toBeHidden();
  await company.advance(61_000);
  await expect(ann.getByText("Bob has been away for over a minute.")).toBeVisible();
  await button(ann, "Let a bot stand in").click();
  await expect(prompt(ann)).toHaveText("Your turn: pick a card");

  const bob = await company.open(await visitor(), 1);
  await expect(bob.getByText("A bot is playing for you")).toBeVisible();
  await expectSoundAtBothSizes(bob);
  await button(bob, "Take my seat back").click();
  await expect(ann.getByRole("img", { name: "a bot stands in" })).toBeHidden();
  await company.move();
  await expect(prompt(bob)).toHaveText("Your turn: pick a card");

  await chooseFromMenu(bob, "Leave for good");
  await bob.getByRole("dialog").getByRole("button", { name: "Leave for good" }).click();
  await expect(bob).toHaveURL("/");
  await expect(logLines(ann).filter({ hasText: /Bob plays.*by a stand-in/ })).toHaveCount(2);
});

test.describe(() => {
  test.use({ botPause: 600_000 });

  test("the log keeps following when its oldest lines are dropped in a skip", async ({
    visitor,
    parlour,
  }) => {
    const company = await Company.start(parlour, { game: "nox" }, ["Ann"], 5);
    const page = await company.open(await visitor(), 0);
    // The log drops its first 60 events at the 120th, and the next 60 at the 180th.
    while ((await company.view()).version < 200) {
      if (await company.awaited()) await company.move();
      await expect(button(page, "Skip to my turn")).toBeEnabled();
      await button(page, "Skip to my turn").click();
      await expect(prompt(page)).toHaveText("Your turn: pick a card");
      await expect(logLines(page).last()).toBeInViewport();
    }
    await expect(button(page, "Show earlier moves")).toBeAttached();
  });

  test("a host alone with bots skips their turns, pauses, and ends the game", async ({
    visitor,
    parlour,
  }) => {
    const company = await Company.start(parlour, { game: "nox" }, ["Ann"], 2);
    await company.move();
    const page = await company.open(await visitor(), 0);
    await expect(prompt(page)).toHaveText("Ada is to play");
    await button(page, "Skip to my turn").click();
    await expect(prompt(page)).toHaveText("Your turn: pick a card");

    await button(page, "Menu").click();
    await page.getByRole("radio", { name: "Fast" }).check();
    await button(page, "Pause the game").click();
    await expect(page.getByText("The game is paused.")).toBeVisible();
    expect(await company.view()).toMatchObject({ pace: "fast", paused: true });
    await page.getByRole("main").getByRole("button", { name: "Resume the game" }).click();
    await expect(prompt(page)).toHaveText("Your turn: pick a card");

    await chooseFromMenu(page, "End the game");
    await expectSoundScreen(page);
    await button(page, "Cancel").click();
    expect((await company.view()).status).toBe("playing");
    await chooseFromMenu(page, "End the game");
    await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
    await expect(region(page, "Game over")).toContainText("The host ended this game early.");
    await expect(page.getByRole("link", { name: "Replay" })).toBeVisible();
    await expectSoundAtBothSizes(page);
  });
});
