import { socketClient } from "@parlour/server/testing";
import type { Page } from "@playwright/test";
import { CluedoPlayer, nextDecision, solutionOf } from "./support/cluedo";
import { makeKey, ratingOf, returnByKey } from "./support/me";
import { button, chooseFromMenu, region } from "./support/site";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const LONGEST_WAIT_MS = 27_000;
const SMALL_PHONE = { width: 375, height: 553 };

const findButton = (page: Page, game: string) =>
  region(page, game).getByRole("button", { name: "Find players" });
const search = (page: Page) => page.getByRole("dialog", { name: /^Finding players/ });
const ratingLink = (page: Page) => page.getByRole("link", { name: /^Your rating \d/ });

test("three strangers find each other and see their ratings move, and one comes back by the key", async ({
  visitor,
  parlour,
}) => {
  const pages = [await visitor(), await visitor(), await visitor({ viewport: SMALL_PHONE })];
  await Promise.all(pages.map((page) => page.goto("/")));
  await Promise.all(pages.map((page) => findButton(page, "Cluedo").click()));
  for (const page of pages) await expect(search(page)).toContainText("2 other players are looking");
  await parlour.advance(LONGEST_WAIT_MS);
  for (const page of pages) await expect(page.getByRole("banner")).toContainText("Rated");
  expect(new Set(pages.map((page) => page.url())).size).toBe(1);

  const players = pages.map((page) => new CluedoPlayer(page));
  const hands = await Promise.all(players.map((player) => player.hand()));
  const { player: winner } = await nextDecision(players);
  await winner.accuse(solutionOf(hands));
  for (const { page } of players) {
    const change = page === winner.page ? /15\d\d \+\d+/ : /14\d\d −\d+/;
    await expect(ratingLink(page)).toContainText(change);
    await expect(ratingLink(page)).toContainText("Provisional");
  }
  await expect(button(pages[2], "Rematch Not rated")).toBeInViewport({ ratio: 1 });
  await expectSoundScreen(pages[2]);

  const { page } = winner;
  const rating = Number(/\d+/.exec(await ratingLink(page).innerText())[0]);
  const key = await makeKey(page);
  await page.context().clearCookies();
  await returnByKey(page, key);
  expect(await ratingOf(page, "cluedo")).toBe(rating);
});

test.describe("with no sockets", () => {
  test.use({ expectedNoise: /WebSocket/ });

  test("a search survives a double click and a reload, calls a hidden tab, and leaving costs rating", async ({
    visitor,
    parlour,
  }) => {
    const page = await visitor();
    await page.routeWebSocket(/\/trpc/, (socket) => socket.close());
    await page.goto("/");
    await findButton(page, "Nox").dblclick();
    await expect(search(page)).toContainText("Nobody else is looking yet");
    const other = socketClient(parlour.url, (await parlour.guest("Bob")).token);
    let others: number;
    const seek = () =>
      other.api.pairing.seek.subscribe(
        { game: "nox", progress: true },
        { onData: (news) => (others = news.others) },
      );
    const first = seek();
    await expect(search(page)).toContainText("1 other player is looking");
    await page.reload();
    await expect(search(page)).toContainText("1 other player is looking");
    first.unsubscribe();
    await expect(search(page)).toContainText("Nobody else is looking yet");

    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    await parlour.advance(LONGEST_WAIT_MS);
    await expect(page).toHaveTitle("● Your game has begun · Nox");
    await setHidden(false);
    await page.waitForURL(/\/t\//);
    const table = page.url();

    await page.goBack();
    await findButton(page, "Nox").click();
    await expect(search(page)).toContainText("You are already in a rated game");
    await page.getByRole("link", { name: "Go to the table" }).click();
    await chooseFromMenu(page, "Leave for good");
    const warning = page.getByRole("dialog", { name: "Leave this game?" });
    await expect(warning).toContainText("counts as last place");
    await warning.getByRole("button", { name: "Leave for good" }).click();
    await page.waitForURL("/");

    await page.goto(table);
    await expect(ratingLink(page)).toContainText(/−\d+.*You left, so you count as last/);
    await button(page, "Find players").click();
    others = undefined;
    seek();
    await expect.poll(() => others).toBe(1);
    await button(page, "Cancel").click();
    await expect.poll(() => others).toBe(0);
    other.close();
  });
});
