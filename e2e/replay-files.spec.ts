import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { playedRecord, ReplayViewer } from "./support/replay";
import { PHONE, PHONE_ON_ITS_SIDE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test as withParlour } from "./support/test";

/** In Parlour's place stands a host that serves the viewer's files and knows nothing else. */
const test = withParlour.extend({
  root: join(import.meta.dirname, "../dist/sites/replay"),
  parlour: async ({ root }, use) => {
    const host = Fastify({ forceCloseConnections: true });
    await host.register(fastifyStatic, { root, prefix: "/replay/" });
    await use({ url: await host.listen({ host: "127.0.0.1", port: 0 }) });
    await host.close();
  },
});

const nox = playedRecord("nox", ["Анна", "杏", "Cy"]);
const saved = JSON.stringify({ ...nox, note: "unknown" }, null, 2).replaceAll("\n", "\r\n\r\n");

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.json"));
    return transfer;
  }, text);
  await page.getByRole("main").dispatchEvent("dragenter", { dataTransfer });
  await expect(page.getByText("Drop the record to open it")).toBeVisible();
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

test("opens files as people save them, chosen or dropped", async ({ visitor }) => {
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  await page.goto("/replay/");
  await expect(page.getByRole("heading")).toHaveText("Watch a game again");
  await expectSoundScreen(page);
  const icon = await page.locator("link[rel=icon]").getAttribute("href");
  expect((await page.request.get(icon)).status()).toBe(200);

  await viewer.choose(Buffer.from(`\ufeff${saved}`, "utf16le"));
  await expect(page).toHaveTitle("Nox replay: Анна, 杏, Cy · Parlour");
  await expect(viewer.scrubber).toHaveAttribute("max", String(nox.events.length));
  await viewer.button("Next event").click();

  await drop(page, saved.slice(0, 500));
  await expect(page.getByRole("dialog")).toContainText("The file is cut short.");
  await viewer.button("Close").click();
  await viewer.expectAt(2);

  const cluedo = playedRecord("cluedo");
  await drop(page, `\ufeff${JSON.stringify({ ...cluedo, events: cluedo.events.slice(0, 21) })}`);
  await expect(page.getByRole("note")).toContainText("stops before the end of the game");
  await viewer.expectAt(1);
  await viewer.button("To the end").click();
  await expect(page.getByRole("note")).toContainText("The record stops here");
  await expect(viewer.gameOver).toBeHidden();
  await viewer.button("Review").click();
  await expect(viewer.review).toContainText("The case was not solved.");
});

test("names the cause of each refusal", async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE });
  const viewer = new ReplayViewer(page);
  const alert = page.getByRole("main").getByRole("alert");
  await page.addInitScript(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      if (this.size > 10 * 1024 * 1024) console.error("An oversized file was read.");
      return arrayBuffer.call(this);
    };
  });
  await page.goto("/replay/");

  const outOfTurn = { ...nox.events[3], seat: nox.events[1].seat };
  for (const [content, cause] of [
    [Buffer.alloc(0), "The file is empty."],
    [Buffer.alloc(10 * 1024 * 1024 + 1, " "), "The file is over 10 MB"],
    [Buffer.from("[".repeat(33)), "nested more than 32 levels"],
    [{ name: "something else" }, "not a Parlour record"],
    [{ ...nox, version: 2 }, "made by a newer Parlour"],
    [{ ...nox, events: nox.events.with(3, outOfTurn) }, "Event 3: a player acts out of turn."],
  ]) {
    await viewer.choose(content);
    await expect(alert).toContainText(cause);
  }
  await expectSoundScreen(page);
  await viewer.button("Русский").click();
  await expect(alert).toContainText("Событие 3: игрок ходит не в свою очередь.");
  await expect(alert.getByText(/^out-of-turn: /)).toBeHidden();
  await alert.getByText("Технические подробности (на английском)").click();
  await expect(alert.getByText(/^out-of-turn: /)).toBeVisible();
});

test.describe("a viewer that fails", () => {
  test.use({ expectedNoise: /ResizeObserver/ });

  test("says so, and offers to start again", async ({ visitor }) => {
    const page = await visitor();
    const viewer = new ReplayViewer(page);
    await page.goto("/replay/");
    await page.evaluate(() => Reflect.deleteProperty(window, "ResizeObserver"));
    await viewer.choose(nox);
    await expect(page.getByRole("heading")).toHaveText("The viewer has stumbled");
    await expectSoundScreen(page);
    await viewer.button("Reload").click();
    await expect(page.getByRole("heading")).toHaveText("Watch a game again");
  });
});

test("keeps any name as text, and within a phone's screen", async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE });
  const viewer = new ReplayViewer(page);
  const names = ["<img src=x onerror=a()>", "W".repeat(5000), "\u202eAnn", "Ann", "", "דנה"];
  await viewer.open(playedRecord("nox", names), "?at=40&seat=1");
  await expectSoundScreen(page);

  await viewer.tab("Moves").click();
  await expect(viewer.moves).toContainText(names[0]);
  await page.getByRole("button", { name: /^View: / }).click();
  const choices = page.getByRole("group", { name: /^View: / }).getByRole("button");
  await expect(choices).toContainText([
    names[0],
    `${"W".repeat(23)}…`,
    /^Ann$/,
    "Ann 2",
    "Player 5",
    "דנה",
  ]);
  await expectSoundScreen(page);

  await page.keyboard.press("Escape");
  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  for (const name of ["Previous turn", "Play", "Next turn", "Review", "Menu"]) {
    await expect(viewer.button(name)).toBeInViewport({ ratio: 1 });
  }
});
