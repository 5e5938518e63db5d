import type { Page } from "@playwright/test";
import type { Camera } from "./camera";
import { button, open, scrollTo, STILL } from "./controls";
import { LONG_NAMES } from "./names";
import type { Studio } from "./studio";

/** The dialog that an item of the menu opens. */
async function menuDialog(camera: Camera, page: Page, item: string, name: string): Promise<void> {
  if (!camera.wants(name)) return;
  await button(page, "Menu").click();
  await button(page, item).click();
  await page.getByRole("dialog").waitFor();
  await camera.shoot(page, name);
  await page.keyboard.press("Escape");
}

async function pages(studio: Studio, camera: Camera): Promise<void> {
  const page = await studio.page(undefined, STILL);
  const waiting = await studio.table({ game: "cluedo", listed: true }, LONG_NAMES.slice(0, 3));
  await (await studio.table({ game: "nox", listed: true }, LONG_NAMES)).start();
  await page.goto("/", { waitUntil: "networkidle" });
  await camera.shoot(page, "home");
  await camera.shoot(page, "home-lists", () => scrollTo(page.getByRole("group").last()));
  const paths = {
    invited: `/t/${waiting.id}`,
    "waiting-tv": `/t/${waiting.id}?tv`,
    "me-stranger": "/me",
    leaderboard: "/leaderboard",
    "no-table": "/t/missing",
    "no-page": "/missing",
    "open-file": "/replay/",
  };
  for (const [name, path] of Object.entries(paths)) {
    await page.goto(path, { waitUntil: "networkidle" });
    await camera.shoot(page, name);
  }
  const record = { format: "parlour-record", version: 1, game: "chess" };
  const buffer = Buffer.from(JSON.stringify(record));
  const file = { name: "evening.json", mimeType: "application/json", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText("This record cannot be opened").waitFor();
  await camera.shoot(page, "refused-file");
  await page.context().close();
}

/** What a table asks before it acts, and the page that is left if the site itself fails. */
async function dialogs(studio: Studio, camera: Camera): Promise<void> {
  const table = await studio.table({ game: "nox" }, LONG_NAMES.slice(0, 3));
  const page = await studio.page(table.hero, STILL);
  await page.goto(`/t/${table.id}`);
  await menuDialog(camera, page, "Leave the table", "dialog-leave-table");
  await page
    .getByRole("button", { name: /^Remove/ })
    .first()
    .click();
  await camera.shoot(page, "dialog-remove");
  await table.start();
  await open(page, `/t/${table.id}`);
  await menuDialog(camera, page, "Leave for good", "dialog-leave-game");
  await menuDialog(camera, page, "End the game", "dialog-end-game");
  await menuDialog(camera, page, "Mute or report someone", "dialog-people");
  await menuDialog(camera, page, "Change your name", "dialog-name");
  await menuDialog(camera, page, "Play on another device", "dialog-device");

  // No scene can be drawn without it.
  await page.addInitScript("delete window.ResizeObserver");
  await page.reload();
  await button(page, "Reload").waitFor();
  await camera.shoot(page, "crash");
  await page.context().close();
}

/** A first game against bots, and the two ways in which its host can stop it. */
async function interruptions(studio: Studio, camera: Camera): Promise<void> {
  const page = await studio.page(undefined, STILL);
  await page.goto("/", { waitUntil: "networkidle" });
  await button(page, "Play against bots").click();
  await button(page, "Menu").click();
  await button(page, "Pause the game").click();
  await camera.shoot(page, "paused");
  await button(page, "Menu").click();
  await button(page, "End the game").click();
  await button(page, "End the game").click();
  await page.getByRole("region", { name: "Game over" }).waitFor();
  await camera.shoot(page, "abandoned");
  await page.context().close();
}

export async function site(studio: Studio, camera: Camera): Promise<void> {
  await pages(studio, camera);
  await dialogs(studio, camera);
  await interruptions(studio, camera);
}
