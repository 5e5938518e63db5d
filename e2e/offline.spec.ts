import { CluedoPlayer } from "./support/cluedo";
import { liftCurtain, playCluedoTurns, playNoxToEnd, savedEvents } from "./support/local";
import { startLocal, storedGame, tuneLocal, winCluedo } from "./support/local";
import { untilKept, WITH_WORKER } from "./support/offline";
import { ReplayViewer } from "./support/replay";
import { offlineNotice, region } from "./support/site";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

// What Chromium says when it looks for a newer service worker, and the server is gone.
test.use({ expectedNoise: /fetching the script/ });

test("after one visit, a phone plays on with the server stopped", async ({ visitor, parlour }) => {
  const page = await visitor({ ...WITH_WORKER, viewport: PHONE });
  await tuneLocal(page);
  await page.goto("/");
  await untilKept(page);
  await parlour.kill();
  // The browser's own cache must not stand in for the worker's.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  await test.step("three people and a bot play Cluedo, and open the review", async () => {
    await page.goto("/");
    await expect(offlineNotice(page)).toBeVisible();
    await region(page, "Cluedo").locator('a[href^="/local"]').click();
    await startLocal(page, { people: ["Ann", "Bob", "Cy"], bots: ["Easy"] });
    const player = new CluedoPlayer(page);
    await playCluedoTurns(page, 3, player);
    const before = await savedEvents(page);
    await page.reload();
    await liftCurtain(page);
    expect((await savedEvents(page)).slice(0, before.length)).toEqual(before);
    await winCluedo(page, player);
    await page.getByRole("link", { name: "Review" }).click();
    await expect(new ReplayViewer(page).review.getByRole("figure").first()).toBeAttached();
  });

  await test.step("“Play against bots” plays Nox against a hard bot here", async () => {
    await page.evaluate(() => {
      const options = { level: "hard", seats: 2, "option.roundLimit": true };
      for (const [name, value] of Object.entries(options))
        localStorage.setItem(`parlour.quick.nox.${name}`, JSON.stringify(value));
    });
    await page.goto("/");
    const play = region(page, "Nox").getByRole("button", { name: "Play against bots" });
    await expect(play).toHaveAccessibleDescription("Offline, on this device");
    await expectSoundScreen(page);
    await play.click();
    await expect(page).toHaveURL(/\/local\?id=/);
    await playNoxToEnd(page);
    expect((await storedGame(page)).game).toContain('"hard"');
  });

  await test.step("the notebook and the daily case open", async () => {
    await page.goto("/notebook");
    await expect(page.getByRole("textbox", { name: "Name of player 1" })).toBeVisible();
    await page.goto("/case");
    await expect(page.getByRole("button", { name: "Accuse…" })).toBeVisible();
  });
});
