import { givenDealt } from "@parlour/table/testing";
import { expect, it } from "vitest";
import { openPage } from "../testing/page";
import { delayOf, mayTakeHost, standsStill } from "./hold-up";
import { isAway } from "./table";

const people = ["Ann", "Bob"];
const MINUTE = 60_000;

/** The table on this guest's page, with Ann, who is its host, away since then. */
async function seenBy(table, who?: string, awaySince?: number) {
  const page = await openPage(table, who);
  if (awaySince !== undefined) {
    const since = new Date(awaySince).toISOString();
    const away = [{ seat: table.view().seats[0].id, since }];
    page.connection.tell({ away, hostAwaySince: since, watching: 0 });
  }
  return page.table();
}

it.each([
  ["player", (table) => table],
  ["host", (table) => table.when("Ann", { type: "pause" })],
])("leads from a nudge to going on without the %s", async (as, hold) => {
  const table = hold(givenDealt("nox", { people }));
  const delay = async (who?: string) => delayOf(await seenBy(table, who), table.now);
  expect(await delay("Bob")).toBeUndefined();
  table.wait(MINUTE);
  expect(await delay("Bob")).toMatchObject({ as, step: "mayNudge", seat: { name: "Ann" } });
  expect([await delay("Ann"), await delay()]).toEqual([undefined, undefined]);

  table.when("Bob", { type: "nudge" });
  expect(await delay("Ann")).toMatchObject({ step: "youAreNudged", secondsLeft: 60 });
  table.when("Ann", { type: "stillHere" }).wait(MINUTE);
  expect(await delay("Bob")).toMatchObject({ step: "nudged", secondsLeft: 240, isAnswered: true });
  table.wait(4 * MINUTE);
  expect(await delay("Bob")).toMatchObject({ step: "unanswered" });
});

it("gives a nudge the time that an outage has added", async () => {
  const table = givenDealt("nox", { people }).wait(MINUTE).when("Bob", { type: "nudge" });
  const [from, to] = [1, 3].map((minutes) => new Date(table.now + minutes * MINUTE).toISOString());
  const page = await openPage(table.outage(2 * MINUTE), "Bob");
  page.connection.tell({ away: [], hostAwaySince: null, watching: 0, movedNudge: { from, to } });
  expect(delayOf(page.table(), table.now)).toMatchObject({ step: "nudged", secondsLeft: 60 });
});

it("needs no nudge for someone who has been away for a minute", async () => {
  const table = givenDealt("nox", { people });
  const bob = await seenBy(table, "Bob", table.now);
  expect(mayTakeHost(bob, table.now + MINUTE - 1)).toBe(false);
  expect(mayTakeHost(bob, table.now + MINUTE)).toBe(true);
  expect(delayOf(bob, table.now + MINUTE)).toMatchObject({ step: "away" });
});

it("takes being away from a slow table as normal", async () => {
  const table = givenDealt("nox", { people, turnSeconds: 86_400 });
  const bob = await seenBy(table, "Bob", table.now);
  const later = table.now + 60 * MINUTE;
  expect(isAway(bob, bob.view.seats[0])).toBe(false);
  expect(delayOf(bob, later)).toBeUndefined();
  expect(mayTakeHost(bob, later)).toBe(false);
});

it("stands still for a spectator while it is paused, or awaits someone who has long been away", async () => {
  const table = givenDealt("nox", { people });
  const gone = table.now;
  const isStill = async () => standsStill(await seenBy(table, undefined, gone), table.now);
  expect(await isStill()).toBe(false);
  table.wait(MINUTE);
  expect(await isStill()).toBe(true);
  table.playOn();
  expect(await isStill()).toBe(false);
  table.when("Ann", { type: "pause" });
  expect(await isStill()).toBe(true);
});
