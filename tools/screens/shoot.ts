/**
 * npm run screenshots -- [--seats N]... [--short-names] [cluedo|nox|site]...
 * Saves every screen and phase to `screenshots/`: wide and on a phone, in both languages, with 3
 * and with 6 players whose names have 24 letters.
 */
import { parseArgs } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { shoot } from "./camera";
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
const STILL = { reducedMotion: "reduce" } as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seats: { type: "string", multiple: true, default: ["3", "6"] },
    "short-names": { type: "boolean", default: false },
  },
});

function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true }).filter({ visible: true }).first();
}

/** Opens the table afresh, so that it shows the present with nothing in motion. */
async function open(page: Page, path: string): Promise<void> {
  await page.goto(path, { waitUntil: "networkidle" });
  await page.getByRole("status", { name: "Now" }).waitFor();
  if (await button(page, "Dismiss").isVisible()) await button(page, "Dismiss").click();
}

async function waitingRoom(page: Page, table: StagedTable, name: string): Promise<void> {
  await page.goto(`/t/${table.id}`, { waitUntil: "networkidle" });
  await button(page, "Start the game").waitFor();
  await shoot(page, `${name}-waiting`);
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
  for (const drawer of ["Rules", "Menu"]) {
    await open(page, path);
    await button(page, drawer).click();
    await page.waitForLoadState("networkidle");
    await shoot(page, `${name}-${drawer.toLowerCase()}`);
  }
  const onlooker = await studio.page(undefined, STILL);
  await open(onlooker, path);
  await shoot(onlooker, `${name}-spectator`);
  await open(onlooker, `${path}?tv`);
  await shoot(onlooker, `${name}-tv`);

  await table.playUntil(() => false);
  await open(page, path);
  await shoot(page, `${name}-end`);
  await open(onlooker, `/replay/${table.id}?at=40&seat=1`);
  await shoot(onlooker, `${name}-replay`);
  await open(onlooker, `/replay/${table.id}?at=100000&review=1`);
  await onlooker.getByRole("progressbar").waitFor({ state: "hidden", timeout: 120_000 });
  await shoot(onlooker, `${name}-review`);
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
    await shoot(page, `${name}-${phase}`);
  }
  await reach((view) => offers("endTurn")(view) && !offers("suggest")(view) && view.version > 50);
  await shoot(page, `${name}-notebook`, () => page.getByRole("tab", { name: "Notebook" }).click());
  await button(page, "Accuse…").click();
  await shoot(page, `${name}-accuse`);
  await aroundTheTable(studio, page, table, name);
  await page.context().close();
}

async function nox(studio: Studio, names: readonly string[]): Promise<void> {
  const name = `nox${names.length}`;
  const table = await studio.table({ game: "nox", listed: true }, names);
  const page = await studio.page(table.hero, STILL);
  await waitingRoom(page, table, name);
  await table.playUntil((view) => offers("play")(view) && view.version > 10 * names.length, "easy");
  await open(page, `/t/${table.id}`);
  await shoot(page, `${name}-play`);
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").first().click();
  await shoot(page, `${name}-place`);
  await aroundTheTable(studio, page, table, name);
  await page.context().close();
}

async function site(studio: Studio): Promise<void> {
  const page = await studio.page(undefined, STILL);
  const paths = {
    home: "/",
    "no-table": "/t/missing",
    "no-page": "/missing",
    "open-file": "/replay/",
  };
  for (const [name, path] of Object.entries(paths)) {
    await page.goto(path, { waitUntil: "networkidle" });
    await shoot(page, name);
  }
}

await inStudio(async (studio) => {
  const isWanted = (name: string): boolean =>
    positionals.length === 0 || positionals.includes(name);
  for (const seats of values.seats) {
    const names = (values["short-names"] ? SHORT_NAMES : LONG_NAMES).slice(0, Number(seats));
    if (isWanted("cluedo")) await cluedo(studio, names);
    if (isWanted("nox")) await nox(studio, names);
  }
  if (isWanted("site")) await site(studio);
});
