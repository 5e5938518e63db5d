import { foldStates } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { isOwnBarred, setupOf } from "@parlour/table";
import { given, givenDealt } from "@parlour/table/testing";
import { describe, expect, it, vi } from "vitest";
import { openPage, settled, TestConnection } from "../testing/page";
import { turnOf } from "./table";

const people = ["Ann", "Bob", "Cy"];
const timeless = (view) => ({ ...view, now: "" });
const positions = (states) => states.map(({ value, context }) => ({ value, context }));

describe.each(GAME_IDS)("a table of %s", (game) => {
  it("is followed from the waiting room to the end on one view", async () => {
    const table = given(game, { people: ["Ann"], bots: 2 });
    const page = await openPage(table, "Bob");
    const expectTrue = () => {
      page.connection.deliver();
      expect(timeless(page.table().view)).toEqual(timeless(table.view("Bob")));
    };
    await page.send({ type: "sit" });
    expectTrue();
    table.when("Ann", { type: "start" }).when("Ann", { type: "leave" });
    expectTrue();
    while (table.state.phase === "playing") {
      table.playOn();
      expectTrue();
    }
    const { view, events, states } = page.table();
    expect(positions(states)).toEqual(positions(foldStates(GAMES[game], setupOf(view), events)));
    expect(page.connection.views).toBe(1);
  });
});

it("shows nothing until the whole history and the rules have come", async () => {
  const table = givenDealt("nox", { people }).playOn().playOn();
  const connection = Object.assign(new TestConnection(table), { holdsEntries: true });
  let giveRules;
  const loadRules = () => new Promise((resolve) => (giveRules = resolve));
  const page = await openPage(table, undefined, { connection, loadRules });
  connection.deliver(6);
  connection.tell({ away: [], hostAwaySince: null, watching: 3 });
  table.playOn();
  connection.deliver();
  expect(page.status()).toBe("loading");
  giveRules(GAMES.nox);
  await settled();
  expect(page.table()).toMatchObject({ isLive: false, presence: { watching: 3 } });
  expect(page.table().entries).toEqual(table.entries());
  expect(page.table().states).toHaveLength(page.table().events.length + 1);
});

it("keeps the old table through a break, until all that it missed has come", async () => {
  const table = givenDealt("nox", { people });
  const page = await openPage(table, "Bob");
  const before = page.table();
  page.connection.holdsEntries = true;
  await page.reconnect(() => table.playOn().playOn());
  page.connection.deliver(1);
  expect(page.table()).toBe(before);
  page.connection.deliver();
  expect(page.table()).toMatchObject({ entries: table.entries("Bob"), isLive: false });
  expect(page.table().generation).toBe(0);
  table.playOn();
  page.connection.deliver();
  expect(page.table().isLive).toBe(true);
});

it("keeps a player's choices through chat and through a break", async () => {
  const table = givenDealt("nox", { people });
  const page = await openPage(table, "Ann");
  const { view, events, states } = page.table();
  await page.send({ type: "say", text: "Hello" });
  await page.reconnect();
  expect(page.table().chat).toMatchObject([{ name: "Ann", text: "Hello" }]);
  expect(page.table().view.legal).toBe(view.legal);
  expect(page.table().events).toBe(events);
  expect(page.table().states).toBe(states);
  await page.send({ type: "pause" });
  expect(page.table().view.legal).toEqual([]);
});

it("starts again when the server is put back to a backup", async () => {
  const page = await openPage(givenDealt("nox", { people }).playOn().playOn(), "Ann");
  const backup = givenDealt("nox", { people });
  await page.reconnect(() => (page.connection.table = backup));
  expect(page.table()).toMatchObject({ entries: backup.entries("Ann"), generation: 1 });
  expect(page.table().events).toHaveLength(1);
});

it("keeps nothing of one viewer's entries for another", async () => {
  const table = givenDealt("nox", { people });
  const page = await openPage(table, "Ann");
  await page.send({ type: "mark", marks: { a: "Ann's" } });
  page.connection.watchMarks = () => () => undefined;
  await page.reconnect(() => (page.connection.who = "Bob"));
  expect(page.marks()).toEqual({});
  expect(page.table()).toMatchObject({ entries: table.entries("Bob"), generation: 1 });
  expect(page.table().view.you).toBe(1);
});

it("says that a table is unavailable, and opens it once it can", async () => {
  const table = given("nox");
  const connection = Object.assign(new TestConnection(table), { refusing: "store-unavailable" });
  const page = await openPage(table, undefined, { connection });
  connection.refusing = undefined;
  await page.wait(999);
  expect(page.status()).toBe("unavailable");
  await page.wait(1);
  expect(page.status()).toBe("ready");
});

it("asks no more for a table that does not exist", async () => {
  const table = given("nox");
  const connection = Object.assign(new TestConnection(table), { refusing: "no-such-table" });
  const page = await openPage(table, undefined, { connection });
  connection.refusing = undefined;
  await page.wait(60_000);
  expect([page.status(), connection.views]).toEqual(["missing", 0]);
});

it("asks no more for a table that is damaged", async () => {
  const page = await openPage(givenDealt("nox", { people }));
  await page.reconnect(() => (page.connection.refusing = "table-damaged"));
  page.connection.refusing = undefined;
  await page.wait(60_000);
  expect([page.status(), page.connection.views]).toEqual(["damaged", 1]);
});

it.each([
  ["waiting room", given],
  ["game", givenDealt],
])("tells only the one who is barred from a %s, also on a new page", async (_, lay) => {
  const table = lay("nox", { people });
  const pages = [await openPage(table, "Bob"), await openPage(table, "Cy")];
  table.when("Ann", { type: "remove", seat: table.view().seats[1].id, bar: true });
  for (const { connection } of pages) connection.deliver();
  pages.push(await openPage(table, "Bob"), await openPage(table));
  expect(pages.map((page) => isOwnBarred(page.table().state))).toEqual([true, false, true, false]);
});

it("fetches the rules again if they fail to load, once a second after the first try", async () => {
  const loadRules = vi.fn().mockRejectedValue(new Error());
  const page = await openPage(given("nox"), undefined, { loadRules });
  await page.wait(100);
  loadRules.mockResolvedValue(GAMES.nox);
  await page.wait(999);
  expect([page.status(), loadRules.mock.calls.length]).toEqual(["loading", 2]);
  await page.wait(1);
  expect(page.status()).toBe("ready");
});

it("does not call a player for an answer that the table gives", async () => {
  const table = givenDealt("cluedo", { people });
  const asked = () => table.state.rules.awaited(table.state.play);
  while (!table.view(people[asked()]).legal.some(({ type }) => type === "refute")) {
    const { legal, version } = table.view(people[asked()]);
    const command =
      legal.find((each) => each.type === "suggest" || typeof each.to === "string") ??
      legal.find(({ type }) => type !== "accuse");
    table.when(people[asked()], { type: "act", version, command });
  }
  const page = await openPage(table, people[asked()]);
  expect(turnOf(page.table())).toMatchObject({ isNeeded: true, awaitedPerson: asked() });
  await page.send({ type: "autoAnswer", on: true });
  expect(turnOf(page.table())).toMatchObject({ isNeeded: false, awaitedPerson: null });
});

it("awaits nobody in a pause, and never a player who has left", async () => {
  const page = await openPage(givenDealt("nox", { people }), "Ann");
  expect(turnOf(page.table())).toMatchObject({
    you: 0,
    awaited: 0,
    isAwaited: true,
    isOwnTurn: true,
  });
  await page.send({ type: "pause" });
  expect(turnOf(page.table())).toMatchObject({ awaited: null, isAwaited: false });
  await page.send({ type: "resume" });
  await page.send({ type: "leave" });
  expect(turnOf(page.table())).toMatchObject({ you: null, awaited: 0, isAwaited: false });
});
