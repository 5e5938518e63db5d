import { Company } from "./support/company";
import {
  button,
  expectSoundAtBothSizes,
  logLines,
  offlineNotice,
  prompt,
  region,
  sayInChat,
} from "./support/site";
import { PHONE_ON_ITS_SIDE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";
import { Wire } from "./support/wire";

test("a late spectator whose socket dies ends with exactly the public stream", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  await company.playUntil("refute");
  const page = await visitor();
  const wire = await Wire.tap(page);
  await page.goto(company.path);
  await expect(prompt(page)).toHaveText(/is answering/);
  await expectSoundAtBothSizes(page);

  wire.isCut = true;
  await company.move();
  await company.move();
  await expect(offlineNotice(page)).toBeVisible();
  wire.isCut = false;
  await expect(offlineNotice(page)).toBeHidden();
  await expect(logLines(page).filter({ hasText: /showed .* a card\.$/ })).toHaveCount(1);
  await page.getByRole("tab", { name: "Chat" }).click();
  await expect(page.getByText("Spectators can write once the game is over.")).toBeVisible();

  await company.finish();
  await expect(region(page, "Game over")).toContainText(/It was .*, in the .*, with/);
  expect(wire.entries).toEqual(await company.publicEntries());
  const secrets = wire.entries.flatMap(({ event }) => {
    if (event.type === "dealt") return [...event.hands.flat(), event.envelope];
    return event.type === "refuted" ? [event.card] : (event.envelope ?? []);
  });
  expect(secrets).toEqual(Array(20).fill(null));

  await sayInChat(page, "Well played");
  await expect(page.getByRole("log", { name: "Chat" })).toHaveText(/\(spectator\): Well played/);
  const replay = page.getByRole("link", { name: "Replay" });
  await expect(replay).toHaveAttribute("href", `/replay/${company.table}`);
});

test("a spectator steps back, is not pulled forward, and returns with one button", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  await company.move();
  await company.move();
  const player = await company.open(await visitor(), 0);
  const page = await visitor();
  await page.goto(company.path);
  await expect(player.getByText("1 watching")).toBeVisible();
  const plays = logLines(page).filter({ hasText: /plays \d/ });
  await expect(plays).toHaveCount(2);

  await button(page, "Step back").dblclick();
  await expect(plays).toHaveCount(1);
  await company.move();
  await expect(button(page, "Live +4")).toBeVisible();
  await expect(plays).toHaveCount(1);
  await expect(prompt(player)).toHaveText("Bob is to play");

  await button(page, "Live +4").click();
  await expect(plays).toHaveCount(3);
  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  await expectSoundScreen(page);
});

test("a spectator who has stepped back is told of the end, and sees no secret until they go to it", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  await company.playUntil("refute");
  const page = await visitor();
  await page.goto(company.path);
  await button(page, "Step back").click();
  const record = page.waitForResponse(/\/records\//);
  await company.finish();
  await (await record).finished();

  const envelope = page.getByRole("list", { name: "Envelope", exact: true });
  await expect(page.getByText("The game is over.")).toBeVisible();
  await expectSoundAtBothSizes(page);
  await expect(envelope).toHaveCount(0);

  await button(page, "See the ending").click();
  await expect(region(page, "Game over")).toContainText(/It was .*, in the .*, with/);
  await expect(envelope).not.toHaveCount(0);
  await button(page, "Step back").click();
  await expect(envelope).toHaveCount(0);
});

test("the big screen is public in a player's browser", async ({ visitor, parlour }) => {
  const company = await Company.gather(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  const { table, host } = company;
  const tv = await visitor();
  const wire = await Wire.tap(tv);
  await company.open(tv, 0, `${company.path}?tv`);
  const code = tv.getByRole("img", { name: "QR code of the link" });
  await expect(code).toBeVisible();
  await expect(prompt(tv)).toHaveText("Waiting for the host to start.");
  await expectSoundScreen(tv);

  await host.start.mutate({ table });
  await expect(logLines(tv)).toHaveText([/cards are dealt/]);
  await expect(code).toBeVisible();
  await expectSoundScreen(tv);
  expect(wire.entries).toEqual(await company.publicEntries());
});
