import { readRecord, redactAll } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { planOf, rematchOf } from "./plan";
import { savedIn } from "./saved-game";
import { ANN, BOB, BOT, CY, NEVER, openTab, SAVED, start } from "./testing/tabs";

const SHORT = { options: { roundLimit: true } };
const judged = (record) => readRecord(JSON.parse(JSON.stringify(record)), Object.values(GAMES));

describe("a table on this device", () => {
  it("plays people and bots to the end, and gives a legal record only then", async () => {
    const tab = await openTab(start("nox", [ANN, BOT, BOB], SHORT));
    await expect(tab.table.record()).rejects.toMatchObject({ reason: "not-over" });
    await tab.move(Infinity);
    const { record, state } = judged(await tab.table.record());
    expect(state.status).toBe("done");
    expect(record.seats).toEqual([ANN, BOT, BOB]);
    expect((await tab.store.read("g1")).summary).toMatchObject({
      status: "finished",
      winners: GAMES.nox.winners(state),
    });
  });

  it("tells each person their own secrets, and the device nobody's", async () => {
    const tab = await openTab(start("cluedo", [ANN, BOB, CY]));
    await tab.move(60);
    await tab.table.send(null, { type: "abandon" });
    const { record, setup } = judged(await tab.table.record());
    expect(record.events.map(({ type }) => type)).toContain("refuted");
    for (const [viewer, seat] of [[null, null], ...tab.status.people.entries()]) {
      expect(await tab.events(seat)).toEqual(redactAll(GAMES.cluedo, setup, record.events, viewer));
    }
  });

  it("takes a move only from the person who is asked", async () => {
    const tab = await openTab(start("nox", [ANN, BOB]));
    const [, move] = await tab.nextMove();
    expect(await tab.table.send(tab.status.people[1], move)).toEqual({ refused: "out-of-turn" });
    expect(await tab.table.send(null, move)).toEqual({ refused: "not-seated" });
  });

  it("lets a bot play for someone who has walked off, until they are back", async () => {
    const tab = await openTab(start("nox", [ANN, BOB]));
    const [ann, bob] = tab.status.people;
    await tab.table.send(null, { type: "handOver", seat: ann });
    await expect.poll(async () => (await tab.table.view(bob)).legal).not.toEqual([]);

    await tab.table.send(ann, { type: "reclaim" });
    await tab.move(2);
    const plays = (await tab.events(null)).filter(({ type }) => type === "played");
    const anns = plays.filter(({ seat }) => seat === 0);
    expect(anns.map(({ standIn }) => standIn)).toEqual([true, undefined]);
  });

  it("is set up by whoever holds the device, and is kept only from the deal", async () => {
    const tab = await openTab({ ...start("cluedo", [ANN]), type: "setUp" });
    const send = (request, seat = null) => tab.table.send(seat, request);
    await send({ type: "join", name: " Ann " });
    expect(await send({ type: "join", name: "\u200b" })).toEqual({ refused: "bad-name" });
    await send({ type: "addBot", level: "hard" });
    const [ann, child] = tab.status.people;
    await send({ type: "rename", name: "Mia" }, child);
    await send({ type: "sit", role: "plum" }, ann);
    await send({ type: "configure", handicaps: { [child]: "odds" } });
    expect(await tab.store.readAll()).toEqual([]);
    await send({ type: "start" });
    expect((await tab.store.read("g1")).summary.seats).toEqual([
      { name: "Mia", role: "mustard", handicap: "odds" },
      { name: "Ada", role: "white", bot: "hard" },
      { name: "Ann", role: "plum" },
    ]);
  });

  it("moves everyone one place on for a rematch, with their handicaps and their wins", async () => {
    const first = await openTab(start("cluedo", [ANN, { ...BOB, handicap: "odds" }, BOT]));
    const plan = rematchOf(planOf(await first.table.view(null)), { games: 3, wins: [2, 0, 1] });
    const next = await openTab({ type: "start", plan }, { id: "g2", botPause: NEVER });
    expect(planOf(await next.table.view(null)).seats).toEqual([
      { ...BOT, role: "scarlett" },
      { ...ANN, role: "mustard" },
      { ...BOB, role: "white", handicap: "odds" },
    ]);
    const { gamesBefore, seats } = await next.table.view(null);
    expect([gamesBefore, ...seats.map(({ winsBefore }) => winsBefore)]).toEqual([
      3,
      1,
      2,
      undefined,
    ]);
  });

  it.each([
    ["a year on", 365 * 86_400_000],
    ["a year back", -365 * 86_400_000],
  ])("goes on after the device's clock has been set %s", async (_, shift) => {
    (await openTab(start("nox", [BOT, ANN]), { botPause: NEVER })).table.close();
    const later = await openTab(SAVED, { now: () => Date.now() + shift });
    expect(await later.awaited()).toBe(later.status.people[0]);
  });
});

describe("saving", () => {
  it("saves every change before it is told", async () => {
    const tab = await openTab(start("nox", [ANN, BOT]));
    await tab.move(3);
    await tab.awaited();
    expect(tab.told.map(({ revision }) => revision)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(savedIn(tab.told.at(-1)).entries).toHaveLength((await tab.table.view(null)).version);
  });

  it("opens again where it was, with each person's own notebook", async () => {
    const first = await openTab(start("cluedo", [ANN, BOB, CY]));
    const [ann, bob] = first.status.people;
    await first.move(10);
    await first.table.send(ann, { type: "mark", marks: { rope: "x", hall: "x" } });
    await first.table.send(ann, { type: "mark", marks: { hall: "" } });
    const again = await openTab(SAVED);
    expect(await again.table.entries(bob, 0)).toEqual(await first.table.entries(bob, 0));
    expect(await again.table.marks(ann)).toEqual({ rope: "x" });
    expect(await again.table.marks(bob)).toEqual({});
    expect(await again.table.marks(null)).toEqual({});
  });

  it("plays on when storage is refused, and saves it all once it can", async () => {
    const tab = await openTab(start("nox", [ANN, BOB]));
    tab.refusesStorage = true;
    await tab.move(3);
    expect(tab.status.isSaved).toBe(false);
    tab.refusesStorage = false;
    await tab.move();
    expect(tab.status.isSaved).toBe(true);
    expect(await (await openTab(SAVED)).events(null)).toEqual(await tab.events(null));
  });
});

describe("a second tab", () => {
  it("cannot make another move in a position that the first has moved from", async () => {
    const first = await openTab(start("nox", [ANN, BOB]));
    const second = await openTab(SAVED, { seed: 2 });
    const [seat, move] = await first.nextMove();
    const other = { ...move, command: (await second.table.view(seat)).legal.at(-1) };
    const answers = await Promise.all([
      first.table.send(seat, move),
      second.table.send(seat, other),
    ]);
    expect(answers).toEqual([{ version: move.version + 2 }, { refused: "stale" }]);
    expect(await second.events(seat)).toEqual(await first.events(seat));
  });

  it("comes to the same end when both tabs run the bots", async () => {
    const first = await openTab(start("nox", [BOT, BOT], SHORT));
    const second = await openTab(SAVED, { seed: 2 });
    await Promise.all([first.awaited(), second.awaited()]);
    expect(await second.table.record()).toEqual(await first.table.record());
    expect(judged(await first.table.record()).state.status).toBe("done");
  });

  it("keeps the marks that both have made", async () => {
    const first = await openTab(start("cluedo", [ANN, BOB, CY]));
    const second = await openTab(SAVED);
    const [ann] = first.status.people;
    await first.table.send(ann, { type: "mark", marks: { rope: "x" } });
    await second.table.send(ann, { type: "mark", marks: { hall: "x" } });
    await first.table.refresh();
    expect(await first.table.marks(ann)).toEqual({ rope: "x", hall: "x" });
  });

  it("stops a tab whose unsaved moves it has overtaken", async () => {
    const first = await openTab(start("nox", [ANN, BOB]));
    const second = await openTab(SAVED, { seed: 2 });
    first.refusesStorage = true;
    await first.move(2);
    await second.move();
    first.refusesStorage = false;
    await first.table.send(...(await first.nextMove()));
    expect(first.status).toEqual({ fault: "overtaken" });
    expect(await (await openTab(SAVED)).events(null)).toEqual(await second.events(null));
  });

  it("does not bring back a game that the first has deleted", async () => {
    const tab = await openTab(start("nox", [ANN, BOB]));
    await tab.store.delete("g1");
    await tab.table.send(...(await tab.nextMove()));
    expect(tab.status).toEqual({ fault: "missing" });
    expect(await tab.store.readAll()).toEqual([]);
  });
});
