import type { GameRecord } from "@parlour/engine";
import type { Page } from "@playwright/test";
import type { Camera } from "./camera";
import { button, open, openTab, scrollTo, STILL } from "./controls";
import { offers, type StagedTable, type Studio } from "./studio";

/** A review is shown in mid-game, as the end's notice would cover the table. */
const REVIEWED_AT = 60;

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
  await aroundTheTable(studio, camera, page, table, name);
  await page.context().close();
  if (camera.wants(`${name}-clue`)) await openClue(studio, camera, names, `${name}-clue`);
}

/** Few rolls draw an open clue, so games are played until the hero's does. */
async function openClue(
  studio: Studio,
  camera: Camera,
  names: readonly string[],
  name: string,
): Promise<void> {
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
