// Games on this device, on an English page, by roles and names alone.
import { cardsOf } from "@parlour/cluedo";
import { expect, type Page } from "@playwright/test";
import { CluedoPlayer, titleOf, type Decision } from "./cluedo";
import { gameOver, held, nextToPlay, YOUR_TURN } from "./nox";
import { button, prompt, region } from "./site";

export const curtain = (page: Page) => region(page, "Curtain");
export const liftButton = (page: Page) => curtain(page).getByRole("button", { name: /^That’s me/ });
export const localId = (page: Page) => new URL(page.url()).searchParams.get("id");

/** Seeds this browser's tables, and takes the bots' pauses away. Call it before the first page. */
export async function tuneLocal(page: Page, { seed = 1, botPause = 0 } = {}) {
  await page.context().addInitScript(
    (tuning) => {
      if (location.protocol === "about:") return;
      for (const [key, value] of Object.entries(tuning))
        localStorage.setItem(`parlour.local.${key}`, String(value));
    },
    { seed, botPause },
  );
}

interface Company {
  people: string[];
  /** As their buttons are named, such as "Hard". */
  bots?: string[];
  /** The switches to flip, such as "Short game". */
  options?: string[];
}

/** From the set-up at `/local?game=ID`, where only its first person is seated, to the deal. */
export async function startLocal(page: Page, { people, bots = [], options = [] }: Company) {
  const seats = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  await page.getByRole("button", { name: /^Remove / }).click();
  await expect(seats).toHaveCount(0);
  for (const [index, name] of people.entries()) {
    await page.getByRole("textbox", { name: "Name" }).fill(name);
    // A hasty second tap must not seat a twin.
    await button(page, "Add").dblclick();
    await expect(seats).toHaveCount(index + 1);
  }
  for (const [index, level] of bots.entries()) {
    await button(page, level).click();
    await expect(seats).toHaveCount(people.length + index + 1);
  }
  for (const name of options) await page.getByRole("switch", { name }).click();
  await button(page, "Start the game").click();
  await expect(page).toHaveURL(/\/local\?id=/);
}

/** Waits until the curtain asks for someone, lifts it, and gives their name. */
export async function liftCurtain(page: Page) {
  const label = await liftButton(page).getAttribute("aria-label");
  await liftButton(page).click();
  await expect(curtain(page)).toBeHidden();
  return label.replace("That’s me, ", "");
}

/** What the browser has stored under an id. With a `value`, it stores that first. */
export function storedGame(page: Page, id = localId(page), value?: unknown) {
  return page.evaluate(
    ({ id, value }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("parlour-games");
        opening.onerror = reject;
        opening.onsuccess = () => {
          const saving = opening.result.transaction("games", "readwrite");
          if (value !== undefined) saving.objectStore("games").put(value, id);
          const reading = saving.objectStore("games").get(id);
          saving.oncomplete = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    { id, value },
  );
}

/** The whole events of the page's saved game. */
export async function savedEvents(page: Page) {
  const { entries } = JSON.parse((await storedGame(page)).game);
  return entries.filter(({ kind }) => kind === "game").map(({ event }) => event);
}

/** The names of the three cards in the envelope of the page's game of Cluedo. */
async function savedSolution(page: Page) {
  const [deal] = await savedEvents(page);
  return cardsOf(deal.envelope).map(titleOf);
}

/** Waits for the next decision of any person, lifting the curtain for it. Nothing once it is over. */
export async function nextLocalDecision(player: CluedoPlayer): Promise<Decision | undefined> {
  const { page } = player;
  let decision: Decision | undefined;
  const isSettled = async () => {
    if (await liftButton(page).isVisible()) await liftCurtain(page);
    decision = await player.decision();
    return decision !== undefined || player.gameOver.isVisible();
  };
  await expect.poll(isSettled, { intervals: [20, 50, 100] }).toBe(true);
  return decision;
}

/** Makes plain moves for whoever is asked, until people have ended this many turns. */
export async function playCluedoTurns(page: Page, turns: number, player = new CluedoPlayer(page)) {
  for (let ended = 0; ended < turns;) {
    const decision = await nextLocalDecision(player);
    if (!decision) return;
    await player.play(decision);
    if (decision === "finish") ended++;
  }
}

/** The next person who may accuse does so rightly. */
export async function winCluedo(page: Page, player = new CluedoPlayer(page)) {
  for (let next = await nextLocalDecision(player); next; next = await nextLocalDecision(player)) {
    if (["roll", "suggest", "finish"].includes(next))
      await player.accuse(await savedSolution(page));
    else await player.play(next);
  }
}

/** Lays the first card as a new stack on the first row, so that a round takes few turns. */
export async function playNoxCard(page: Page) {
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  await held(page).first().click();
  const places = page.getByRole("button", { name: /as a new stack/ });
  await places.first().click();
  await expect(places).toHaveCount(0);
}

/** For one person against bots. */
export async function playNoxToEnd(page: Page) {
  while (await nextToPlay([page])) await playNoxCard(page);
  await expect(gameOver(page)).toBeVisible();
}
