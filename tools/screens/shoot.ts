/**
 * npm run screenshots -- [--seats N]... [--size NAME]... [--only PATTERN] [--short-names] [cluedo|nox|site]...
 * Saves every screen and phase to `screenshots/`: wide and on a phone, in both languages, with 3
 * and with 6 players whose names have 24 letters. The other sizes are `laptop` and `sideways`.
 */
import { parseArgs } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { Camera, SIZES, type SizeName } from "./camera";
import { inStudio, offers, type StagedTable, type Studio } from "./studio";

const LONG_NAMES = [
  "Wilhelmina Featherstones",
  "Константин Преображенцев",
  "Maximilian Winterbottoms",
  "Александра Рождественска",
  "Bartholomew Quillingford",
  "Всеволод Шереметьевский!",
];
const SHORT_NAMES = [
  "Silver Fox",
  "Night Owl",
  "Sly Magpie",
  "Old Badger",
  "Black Cat",
  "March Hare",
];
const REVIEWED_AT = 60;
const STILL = { reducedMotion: "reduce" } as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seats: { type: "string", multiple: true, default: ["3", "6"] },
    size: { type: "string", multiple: true, default: ["wide", "phone"] },
    only: { type: "string", default: "" },
    "short-names": { type: "boolean", default: false },
  },
});

function sizeNamed(name: string): SizeName {
  if (name in SIZES) return name as SizeName;
  throw new Error(`--size takes one of: ${Object.keys(SIZES).join(", ")}`);
}

const camera = new Camera(values.size.map(sizeNamed), new RegExp(values.only));

function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true }).filter({ visible: true }).first();
}

/** Opens the table afresh, so that it shows the present with nothing in motion. */
async function open(page: Page, path: string): Promise<void> {
  await page.goto(path, { waitUntil: "networkidle" });
  await page.getByRole("status", { name: "Now" }).waitFor();
  if (await button(page, "Dismiss").isVisible()) await button(page, "Dismiss").click();
}

/** Opens what a phone keeps behind a tab. */
async function openTab(page: Page, name: string): Promise<void> {
  const tab = page.getByRole("tab", { name, selected: false });
  if (await tab.isVisible()) await tab.click();
}

function scrollTo(part: Locator): Promise<void> {
  return part.evaluate((element) => element.scrollIntoView());
}

/** The dialog that an item of the menu opens. */
async function menuDialog(page: Page, item: string, name: string): Promise<void> {
  if (!camera.wants(name)) return;
  await button(page, "Menu").click();
  await button(page, item).click();
  await page.getByRole("dialog").waitFor();
  await camera.shoot(page, name);
  await page.keyboard.press("Escape");
}

async function waitingRoom(page: Page, table: StagedTable, name: string): Promise<void> {
  await page.goto(`/t/${table.id}`, { waitUntil: "networkidle" });
  await button(page, "Start the game").waitFor();
  await camera.shoot(page, `${name}-waiting`);
  await table.start();
}

/** What every game has besides its phases: the drawers, the onlookers, the end and the replay. */
async function aroundTheTable(
  studio: Studio,
  page: Page,
  table: StagedTable,
  name: string,
): Promise<void> {
  const path = `/t/${table.id}`;
  await open(page, path);
  await camera.shoot(page, `${name}-menu`, async () => {
    // A menu is placed as it opens.
    await page.keyboard.press("Escape");
    await button(page, "Menu").click();
  });
  await page.keyboard.press("Escape");
  await button(page, "Rules").click();
  await page.waitForLoadState("networkidle");
  await camera.shoot(page, `${name}-rules`);
  const onlooker = await studio.page(undefined, STILL);
  await open(onlooker, path);
  await camera.shoot(onlooker, `${name}-spectator`, () => openTab(onlooker, "Notebook"));
  await open(onlooker, `${path}?tv`);
  await camera.shoot(onlooker, `${name}-tv`);

  await table.playUntil(() => false);
  await open(page, path);
  await camera.shoot(page, `${name}-end`);
  await open(onlooker, `/replay/${table.id}?at=40&seat=1`);
  await camera.shoot(onlooker, `${name}-replay`);
  await onlooker.goto(`/replay/${table.id}?at=${REVIEWED_AT}&review=1`);
  await onlooker.getByRole("figure").first().waitFor({ timeout: 120_000 });
  await camera.shoot(onlooker, `${name}-review`);
  const lastChapter = onlooker.getByRole("region", { name: "Review" }).getByRole("region").last();
  await camera.shoot(onlooker, `${name}-review-end`, () => scrollTo(lastChapter));
  await onlooker.context().close();
}

async function cluedo(studio: Studio, names: readonly string[]): Promise<void> {
  const name = `cluedo${names.length}`;
  const help = names.length > 4 ? "odds" : "deductions";
  const table = await studio.table({ game: "cluedo", help, listed: true, turnSeconds: 600 }, names);
  const page = await studio.page(table.hero, STILL);
  await waitingRoom(page, table, name);
  const reach = async (suits: Parameters<StagedTable["playUntil"]>[0]): Promise<void> => {
    await table.playUntil(suits, "easy");
    await open(page, `/t/${table.id}`);
  };

  for (const phase of ["roll", "move", "suggest", "refute"]) {
    await reach(offers(phase));
    await camera.shoot(page, `${name}-${phase}`);
  }
  await reach((view) => offers("endTurn")(view) && !offers("suggest")(view) && view.version > 50);
  await camera.shoot(page, `${name}-notebook`, () => openTab(page, "Notebook"));
  await open(page, `/t/${table.id}`);
  await button(page, "Accuse…").click();
  await camera.shoot(page, `${name}-accuse`);
  for (const kind of await page.getByRole("radiogroup").all()) {
    await kind.getByRole("radio").last().check();
  }
  await button(page, "Accuse").click();
  await camera.shoot(page, `${name}-accuse-confirm`);
  await aroundTheTable(studio, page, table, name);
  await page.context().close();
  if (camera.wants(`${name}-clue`)) await openClue(studio, names, `${name}-clue`);
}

/** Few rolls draw an open clue, so games are played until the hero's does. */
async function openClue(studio: Studio, names: readonly string[], name: string): Promise<void> {
  for (;;) {
    const table = await studio.table({ game: "cluedo" }, names);
    await table.start();
    if (!(await table.playUntil(offers("nameCard"), "easy"))) continue;
    const page = await studio.page(table.hero, STILL);
    await open(page, `/t/${table.id}`);
    await camera.shoot(page, name);
    return page.context().close();
  }
}

async function nox(studio: Studio, names: readonly string[]): Promise<void> {
  const name = `nox${names.length}`;
  const table = await studio.table({ game: "nox", listed: true }, names);
  const page = await studio.page(table.hero, STILL);
  await waitingRoom(page, table, name);
  await table.playUntil((view) => offers("play")(view) && view.version > 10 * names.length, "easy");
  await open(page, `/t/${table.id}`);
  await camera.shoot(page, `${name}-play`);
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").first().click();
  await camera.shoot(page, `${name}-place`);
  await aroundTheTable(studio, page, table, name);
  await page.context().close();
}

async function site(studio: Studio): Promise<void> {
  const page = await studio.page(undefined, STILL);
  const waiting = await studio.table({ game: "cluedo", listed: true }, LONG_NAMES.slice(0, 3));
  await (await studio.table({ game: "nox", listed: true }, LONG_NAMES)).start();
  await page.goto("/", { waitUntil: "networkidle" });
  await camera.shoot(page, "home");
  await camera.shoot(page, "home-lists", () => scrollTo(page.getByRole("group").last()));
  const paths = {
    invited: `/t/${waiting.id}`,
    "waiting-tv": `/t/${waiting.id}?tv`,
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
async function dialogs(studio: Studio): Promise<void> {
  const table = await studio.table({ game: "nox" }, LONG_NAMES.slice(0, 3));
  const page = await studio.page(table.hero, STILL);
  await page.goto(`/t/${table.id}`);
  await menuDialog(page, "Leave the table", "dialog-leave-table");
  await page
    .getByRole("button", { name: /^Remove/ })
    .first()
    .click();
  await camera.shoot(page, "dialog-remove");
  await table.start();
  await open(page, `/t/${table.id}`);
  await menuDialog(page, "Leave for good", "dialog-leave-game");
  await menuDialog(page, "End the game", "dialog-end-game");
  await menuDialog(page, "Change your name", "dialog-name");
  await menuDialog(page, "Play on another device", "dialog-device");

  // No scene can be drawn without it.
  await page.addInitScript("delete window.ResizeObserver");
  await page.reload();
  await button(page, "Reload").waitFor();
  await camera.shoot(page, "crash");
  await page.context().close();
}

await inStudio(async (studio) => {
  const isWanted = (name: string): boolean =>
    positionals.length === 0 || positionals.includes(name);
  for (const seats of values.seats) {
    const names = (values["short-names"] ? SHORT_NAMES : LONG_NAMES).slice(0, Number(seats));
    if (isWanted("cluedo")) await cluedo(studio, names);
    if (isWanted("nox")) await nox(studio, names);
  }
  if (isWanted("site")) {
    await site(studio);
    await dialogs(studio);
  }
});
