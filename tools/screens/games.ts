import type { GameRecord } from "@parlour/engine";
import type { Page } from "@playwright/test";
import type { Camera } from "./camera";
import { button, open, openTab, scrollTo, STILL } from "./controls";
import { offers, type StagedTable, type Studio } from "./studio";

type Suits = Parameters<StagedTable["playUntil"]>[0];

/** A review is shown in mid-game, as the end's notice would cover the table. */
const REVIEWED_AT = 60;
const MOST_GAMES = 30;

async function waitingRoom(
  camera: Camera,
  page: Page,
  table: StagedTable,
  name: string,
): Promise<void> {
  await page.goto(`/t/${table.id}`, { waitUntil: "networkidle" });
  await button(page, "Start the game").waitFor();
  await camera.shoot(page, `${name}-waiting`);
  await table.start();
}

/** What every game has besides its phases: the drawers, the onlookers, the end and the replay. */
async function aroundTheTable(
  studio: Studio,
  camera: Camera,
  page: Page,
  table: StagedTable,
  name: string,
): Promise<void> {
  const path = `/t/${table.id}`;
  await open(page, path);
  await camera.shoot(page, `${name}-menu`, async () => {
    // The last size left it open.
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

export async function cluedo(
  studio: Studio,
  camera: Camera,
  names: readonly string[],
): Promise<void> {
  const name = `cluedo${names.length}`;
  const help = names.length > 4 ? "odds" : "deductions";
  const table = await studio.table({ game: "cluedo", help, listed: true, turnSeconds: 600 }, names);
  const page = await studio.page(table.hero, STILL);
  await waitingRoom(camera, page, table, name);
  const reach = async (suits: Suits): Promise<void> => {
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
  await accuse(page, () => camera.shoot(page, `${name}-accuse`));
  await camera.shoot(page, `${name}-accuse-confirm`);
  await aroundTheTable(studio, camera, page, table, name);
  await page.context().close();

  await seldom(studio, camera, names, `${name}-clue`, offers("nameCard"));
  await seldom(studio, camera, names, `${name}-summoned`, (view) =>
    ["roll", "takePassage", "suggest"].every((type) => offers(type)(view)),
  );
  await seldom(studio, camera, names, `${name}-out`, offers("roll"), async (page) => {
    await accuse(page);
    await button(page, "Yes, accuse").click();
    await page.getByText("You are out").first().waitFor();
  });
}

/** Accuses with the last card of each kind, up to the question whether that is meant. */
async function accuse(page: Page, atThePicker?: () => Promise<void>): Promise<void> {
  await button(page, "Accuse…").click();
  await atThePicker?.();
  for (const kind of await page.getByRole("radiogroup").all()) {
    await kind.getByRole("radio").last().check();
  }
  await button(page, "Accuse").click();
}

/** A phase of Cluedo that not every game has: games are played until the hero meets it. */
async function seldom(
  studio: Studio,
  camera: Camera,
  names: readonly string[],
  name: string,
  suits: Suits,
  act?: (page: Page) => Promise<void>,
): Promise<void> {
  if (!camera.wants(name)) return;
  for (let games = 0; games < MOST_GAMES; games++) {
    const table = await studio.table({ game: "cluedo" }, names);
    await table.start();
    if (!(await table.playUntil(suits, "easy"))) continue;
    const page = await studio.page(table.hero, STILL);
    await open(page, `/t/${table.id}`);
    await act?.(page);
    await camera.shoot(page, name);
    return page.context().close();
  }
  throw new Error(`${MOST_GAMES} games never came to ${name}.`);
}

export async function nox(studio: Studio, camera: Camera, names: readonly string[]): Promise<void> {
  const name = `nox${names.length}`;
  const table = await studio.table({ game: "nox", listed: true }, names);
  const page = await studio.page(table.hero, STILL);
  await waitingRoom(camera, page, table, name);
  await table.playUntil((view) => offers("play")(view) && view.version > 10 * names.length, "easy");
  await open(page, `/t/${table.id}`);
  await camera.shoot(page, `${name}-play`);
  await page.getByRole("group", { name: "Your hand" }).getByRole("button").first().click();
  await camera.shoot(page, `${name}-place`);
  await page.context().setOffline(true);
  await page.getByText("No connection").waitFor();
  await camera.shoot(page, `${name}-offline`);
  await page.context().setOffline(false);
  await aroundTheTable(studio, camera, page, table, name);
  const { events } = (await (
    await page.request.get(`/records/${table.id}.json`)
  ).json()) as GameRecord;
  await open(
    page,
    `/replay/${table.id}?at=${events.findIndex(({ type }) => type === "scored") + 1}`,
  );
  await camera.shoot(page, `${name}-scored`);
  await page.context().close();
}
