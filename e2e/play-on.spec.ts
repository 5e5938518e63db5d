import { readFile } from "node:fs/promises";
import { redactAll } from "@parlour/engine";
import { openRecord } from "@parlour/games";
import { savedEvents, tuneLocal, winCluedo } from "./support/local";
import { YOUR_TURN } from "./support/nox";
import { playedRecord, ReplayViewer } from "./support/replay";
import { button, prompt } from "./support/site";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

test("a lost game is dealt again and played on to its end, on a phone", async ({ visitor }) => {
  const page = await visitor({ viewport: PHONE, hasTouch: true });
  const viewer = new ReplayViewer(page);
  const lost = playedRecord("cluedo");
  const seat = (lost.events.at(-1).winners[0] + 1) % 3;
  const at = 30;
  await tuneLocal(page);
  await viewer.open(lost, `?at=${at}&seat=${seat}`);
  await button(page, "Play on from here").tap();
  await expect(page.getByRole("radio", { name: lost.seats[seat].name })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Dealt again" })).toBeChecked();
  await expectSoundScreen(page);
  await button(page, "Take the seat").tap();
  await expect(page).toHaveURL(/\/local\?id=/);
  await winCluedo(page);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").tap()]);
  const { game, setup, record } = openRecord(await readFile(await file.path()));
  expect(record.events.at(-1)).toEqual({ type: "ended", winners: [seat] });
  expect(record.branch).toEqual({ at, seat, cards: "dealt-again" });
  const seen = ({ events }) => redactAll(game, setup, events.slice(0, at), seat);
  expect(seen(record)).toEqual(seen(lost));
  expect(record.events[0]).not.toEqual(lost.events[0]);

  await page.getByRole("link", { name: "Replay" }).tap();
  await expect(page.getByRole("note")).toContainText(`played on from event ${at}`);
});

test("a turning play of Nox is tried again with the same cards", async ({ visitor }) => {
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  const whole = playedRecord("nox");
  const round = whole.events.findIndex(({ type }) => type === "scored") + 1;
  const record = { ...whole, events: whole.events.slice(0, round) };
  await viewer.open(record, "?review=1");
  await viewer.review.getByRole("button", { name: "Try it again" }).first().click();
  await page.getByRole("radio", { name: "Same cards" }).click();
  await button(page, "Take the seat").click();
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  const events = await savedEvents(page);
  expect(events).toEqual(record.events.slice(0, events.length));
  expect(record.events[events.length].type).toBe("played");
});
