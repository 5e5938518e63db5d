import { readFile } from "node:fs/promises";
import { cardsOf } from "@parlour/cluedo";
import { Company } from "./support/company";
import { playedRecord, ReplayViewer } from "./support/replay";
import { LAPTOP, PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const nox = playedRecord("nox");
const cluedo = playedRecord("cluedo");
const indexesOf = ({ events }, type) => [...events.keys()].filter((at) => events[at].type === type);

test("buttons, keys, the scrubber and the move list all move through a game", async ({
  visitor,
}) => {
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  const end = nox.events.length;
  const turns = indexesOf(nox, "played");
  await viewer.open(nox);
  await viewer.expectAt(1);

  for (const [key, at] of [
    ["ArrowRight", 2],
    ["ArrowDown", turns[1]],
    ["Shift+ArrowRight", turns[2]],
    ["ArrowLeft", turns[2] - 1],
    ["ArrowUp", turns[1]],
    ["End", end],
    ["ArrowRight", end],
    ["Home", 0],
    ["ArrowLeft", 0],
  ]) {
    await page.keyboard.press(key);
    await viewer.expectAt(at);
  }
  await page.keyboard.press("Space");
  await expect(viewer.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(viewer.button("Play")).toBeVisible();

  for (const [name, at] of [
    ["To the end", end],
    ["Previous event", end - 1],
    ["Previous turn", turns.at(-1)],
    ["To the start", 0],
    ["Next turn", turns[0]],
    ["Next event", turns[0] + 1],
  ]) {
    await viewer.button(name).click();
    await viewer.expectAt(at);
  }

  await viewer.moves.getByRole("listitem").nth(3).getByRole("button").click();
  await viewer.expectAt(4);
  await viewer.tab("Phases").click();
  const lit = page.getByRole("list", { name: "Phases" }).locator("[aria-current]");
  await expect(lit).toHaveText("Draw. Leads to: Play a card.");

  const { x, y, width, height } = await viewer.scrubber.boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + (width * 60) / end, y - 100);
  await viewer.expectAt(60);
  await page.mouse.up();
  await expect(page).toHaveURL(/\?at=60$/);
  await expect(page.locator("[data-landmark=round]")).toHaveCount(indexesOf(nox, "dealt").length);

  await viewer.tab("Plot").click();
  const plot = page.getByRole("slider", { name: "Each row’s score" });
  const [scored] = indexesOf(nox, "scored");
  await plot.fill(String(scored));
  await viewer.expectAt(scored);
  const [ann, bob, cy] = nox.events[scored].points;
  await expect(plot).toHaveAttribute(
    "aria-valuetext",
    `Round 1. Ann: ${ann}; Bob: ${bob}; Cy: ${cy}`,
  );
  await expectSoundScreen(page);

  await viewer.scrubber.fill(String(end - 4));
  await viewer.button("Speed 1×").click();
  await viewer.button("Speed 2×").click();
  await page.keyboard.press("Space");
  await viewer.expectAt(end);
  await expect(viewer.button("Speed 4×")).toBeVisible();
  await expect(viewer.button("Play")).toBeVisible();
});

test("each point of view shows what it knew, and no more", async ({ visitor }) => {
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  const [refuted] = indexesOf(cluedo, "refuted");
  const { seat: shower, card } = cluedo.events[refuted];
  const asker = cluedo.events.findLast(
    (event, at) => at < refuted && event.type === "suggested",
  ).seat;
  const nameOf = (seat) => cluedo.seats[seat].name;
  const line = viewer.moves.locator("[aria-current]");
  const theCard = new RegExp(`showed .*${card}`, "i");

  await viewer.open(cluedo, `?at=${refuted + 1}`);
  for (const [view, sentence] of [
    [nameOf(asker), theCard],
    [nameOf(3 - asker - shower), /showed .* a card/],
    [nameOf(shower), theCard],
    ["Spectator", /showed .* a card/],
    ["Everything", theCard],
  ]) {
    await viewer.viewAs(view);
    await expect(line).toHaveText(sentence);
    await viewer.expectAt(refuted + 1);
  }

  await viewer.open(nox);
  const openHands = page.getByRole("img", { name: /^Holds \d+, / });
  await expect(openHands).toHaveCount(3);
  await viewer.viewAs("Bob");
  await expect(openHands).toHaveCount(0);
  const held = page.getByRole("group", { name: "Your hand" }).getByRole("button");
  for (const number of nox.events[0].hands[1]) {
    await expect(held.and(page.getByLabel(new RegExp(`^${number},`))).first()).toBeVisible();
  }
  await viewer.viewAs("Spectator");
  await expect(held).toHaveCount(0);
  await expect(openHands).toHaveCount(0);
});

test("the ending is not given away until it is reached or asked for", async ({ visitor }) => {
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  const accusations = page.locator("[data-landmark=accusation]");
  const at = cluedo.events.length - 3;
  await viewer.open(cluedo, `?at=${at}`);
  await expect(viewer.button("View: Spectator")).toBeVisible();
  await expect(viewer.moves).toContainText("suggested");
  await expect(viewer.moves).not.toContainText(/accused|wins/);
  await expect(accusations).toHaveCount(0);

  await viewer.button("Review").click();
  await expect(viewer.review).toContainText("The review gives the ending away");
  await expect(page).toHaveURL(new RegExp(`\\?at=${at}$`));
  await expectSoundScreen(page);
  await viewer.button("Watch first").click();

  await viewer.button("Show the moves to come").click();
  await expect(viewer.moves).toContainText("accused");
  await expect(accusations).toHaveCount(1);
  await viewer.button("Menu").click();
  await page.getByRole("switch", { name: "Show what lies ahead" }).click();
  await expect(accusations).toHaveCount(0);
  await page.keyboard.press("Escape");

  await viewer.button("To the end").click();
  for (const card of cardsOf(cluedo.events[0].envelope)) {
    await expect(viewer.gameOver).toContainText(card, { ignoreCase: true });
  }
  await expect(accusations).toHaveCount(1);

  await viewer.open(nox, "?at=5");
  await viewer.tab("Plot").click();
  await page.getByText("Show the figures").click();
  await expect(page.getByRole("tabpanel").getByRole("rowheader")).toHaveText(["Round 1"]);
});

test("a file opens where it was left, and another file at its deal", async ({ visitor }) => {
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  await viewer.open(nox);
  await viewer.button("To the end").click();
  await expect(page).toHaveURL(new RegExp(`at=${nox.events.length}$`));
  await page.reload();
  await viewer.choose(nox);
  await viewer.expectAt(nox.events.length);

  await page.reload();
  await viewer.choose(cluedo);
  await viewer.expectAt(1);
  await viewer.button("To the end").click();
  await viewer.button("Menu").click();
  await viewer.choose(nox, /^Open a file$/);
  await viewer.expectAt(1);
});

test("a long move is whole on a low screen, in either language", async ({ visitor }) => {
  const names = ["Константин Преображенцев", "Александра Рождественска", "Всеволод Шереметьевский"];
  const record = playedRecord("cluedo", names);
  const page = await visitor({ viewport: LAPTOP });
  const viewer = new ReplayViewer(page);
  await viewer.open(record, `?at=${indexesOf(record, "refuted")[2] + 1}`);
  const line = page.getByRole("log").locator("[aria-current]");
  await expect(line).toBeInViewport({ ratio: 0.99 });
  await viewer.button("Русский").click();
  await expect(line).toContainText("одну из трёх карт");
  await expect(line).toBeInViewport({ ratio: 0.99 });
});

test.describe("a table's replay", () => {
  test.use({ expectedNoise: /status of 4\d\d/ });

  test("waits for the end, marks a stand-in's moves, and can be linked to and saved", async ({
    parlour,
    visitor,
  }) => {
    const page = await visitor({ permissions: ["clipboard-read", "clipboard-write"] });
    const viewer = new ReplayViewer(page);
    const { api } = await parlour.guest("Ann");
    const { table } = await api.table.create.mutate({
      game: "nox",
      options: { roundLimit: true },
      turnSeconds: 600,
    });
    await api.table.sit.mutate({ table });
    await api.table.addBot.mutate({ table, level: "easy" });
    await api.table.start.mutate({ table });

    await page.goto(`/replay/${table}`);
    await expect(page.getByRole("link", { name: "Watch it live" })).toHaveAttribute(
      "href",
      `/t/${table}`,
    );
    await expectSoundScreen(page);

    await expect.poll(async () => (await api.table.get.query({ table })).legal).not.toEqual([]);
    await parlour.advance(600_000);
    await expect.poll(async () => (await api.table.get.query({ table })).status).toBe("finished");
    const record = await (await fetch(`${parlour.url}/records/${table}.json`)).json();

    await page.goto(`/replay/${table}?at=9&seat=0`);
    await viewer.expectAt(9);
    await expect(viewer.button("View: Ann")).toBeVisible();
    await expect(
      viewer.moves.getByRole("button", { name: /^You (play|cover).*by a stand-in/ }),
    ).toHaveCount(2);
    await expect(viewer.moves.getByRole("button", { name: /^(?!You).*by a stand-in/ })).toHaveCount(
      0,
    );

    await viewer.button("Next event").click();
    await viewer.viewAs("Spectator");
    await viewer.button("Copy a link to this moment").click();
    await expect(page.getByText("The link to this moment is copied.")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${parlour.url}/replay/${table}?at=10&seat=spectator`);
    await expect(page).toHaveURL(link);
    await page.reload();
    await viewer.expectAt(10);
    await expect(viewer.button("View: Spectator")).toBeVisible();

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      viewer.button("Download the record").click(),
    ]);
    expect(download.suggestedFilename()).toBe(`parlour-nox-${table}.json`);
    expect(JSON.parse(await readFile(await download.path(), "utf8"))).toEqual(record);

    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await page.goto(`/replay/${table}?at=99999&seat=7`);
    await viewer.expectAt(record.events.length);
    await viewer.button("Copy a link to this moment").click();
    await expect(page.getByRole("textbox", { name: "Copy this address" })).toHaveValue(
      `${parlour.url}/replay/${table}?at=${record.events.length}`,
    );
  });

  test.describe("on a server that friends know by another address", () => {
    test.use({ site: { publicUrl: { origin: "https://parlour.example" } } });

    test("is linked to there, with its review, and opens from a sentence", async ({
      parlour,
      visitor,
    }) => {
      const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
      await company.finish();
      const path = `/replay/${company.table}`;
      const page = await visitor({
        viewport: PHONE,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      const viewer = new ReplayViewer(page);
      await page.goto(`${path}).`);
      await viewer.button("Next event").click();
      await expect(page.getByRole("group", { name: "Replay controls" })).toContainText("Turn 1");

      const asked = page.waitForResponse("**/session.me");
      await page.goto(`${path}?at=3&review=1&seat=1.`);
      await (await asked).finished();
      await viewer.button("Menu").click();
      await viewer.button("Copy a link to this moment").click();
      await expect(page.getByText("The link to this moment is copied.")).toBeVisible();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
        `https://parlour.example${path}?at=3&seat=1&review=1`,
      );
    });
  });

  test("says why there is none", async ({ parlour, visitor }) => {
    const page = await visitor();
    const { api } = await parlour.guest("Ann");
    const { table } = await api.table.create.mutate({ game: "cluedo" });
    await api.table.abandon.mutate({ table });

    await page.goto("/replay/nosuchtable");
    await expect(page.getByRole("heading")).toHaveText("There is no such game");

    await page.route("**/records/*", (route) => route.abort("connectionrefused"), { times: 1 });
    await page.goto(`/replay/${table}`);
    await expect(page.getByRole("heading")).toHaveText("The server cannot be reached");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading")).toHaveText("There is nothing to replay");
  });
});
