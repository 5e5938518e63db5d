import { foldStates, readRecord, redactAll, seededRandom } from "@parlour/engine";
import { selfPlay, writeRecord } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { ANN, BOB, CY, NEVER, openTab, SAVED } from "./testing/tabs";

const judged = (record) => readRecord(JSON.parse(JSON.stringify(record)), Object.values(GAMES));

describe.each(GAME_IDS)("playing on from a game of %s", (id) => {
  const game = GAMES[id];
  const seats = [ANN, BOB, CY];
  const bots = seats.map(() => game.bots.medium);
  const { events } = selfPlay(game, game.defaults, bots, seededRandom(5));
  const record = writeRecord(id, game.defaults, seats, events);
  const states = foldStates(game, { options: game.defaults, seats: 3 }, events);
  const playOn = (from, options?) =>
    openTab(
      { type: "playOn", from: { record, at: 40, seat: 1, cards: "same", level: "easy", ...from } },
      options,
    );
  async function recordSoFar(tab) {
    await tab.table.send(null, { type: "abandon" });
    return judged(await tab.table.record()).record;
  }

  it("gives a legal record that begins as the old one, and says where it branched", async () => {
    await playOn({}, { botPause: NEVER });
    const tab = await openTab(SAVED);
    await tab.move(6);
    const branched = await recordSoFar(tab);
    expect(branched.events.slice(0, 40)).toEqual(events.slice(0, 40));
    expect(branched.events.length).toBeGreaterThanOrEqual(46);
    expect(branched.branch).toEqual({ at: 40, seat: 1, cards: "same" });
    expect(branched.seats).toEqual([{ ...ANN, bot: "easy" }, BOB, { ...CY, bot: "easy" }]);
  });

  it("deals again what the seat had not seen, and plays on legally from there", async () => {
    const tab = await playOn({ cards: "dealt-again" });
    await tab.move(6);
    const branched = await recordSoFar(tab);
    const begun = branched.events.slice(0, 40);
    const seen = (all) => redactAll(game, { options: game.defaults, seats: 3 }, all, 1);
    expect(begun).not.toEqual(events.slice(0, 40));
    expect(seen(begun)).toEqual(seen(events.slice(0, 40)));
    expect(branched.branch.cards).toBe("dealt-again");
  });

  it("adds what follows unasked, at a moment when nobody is awaited", async () => {
    const at = states.findIndex((state, index) => index > 1 && game.awaited(state) === null);
    const tab = await playOn({ at }, { botPause: NEVER });
    expect((await recordSoFar(tab)).events.length).toBeGreaterThan(at);
  });

  it("seats a file's players whatever it calls them", async () => {
    const odd = ["", "x".repeat(500), "x".repeat(500)].map((name) => ({ name }));
    const tab = await playOn({ record: { ...record, seats: odd } }, { botPause: NEVER });
    const { seats: sat, you } = await tab.table.view(tab.status.people[0]);
    expect(new Set(sat.map(({ name }) => name)).size).toBe(3);
    expect(you).toBe(1);
  });

  it.each([
    ["before the deal", { at: 0 }],
    ["at the end", { at: events.length }],
    ["past the end", { record: { ...record, events: events.slice(0, 20) } }],
    ["in a seat that there is not", { seat: 3 }],
    ["against no known bot", { level: "constructor" }],
    ["from an illegal record", { record: { ...record, events: events.toSpliced(1, 1) } }],
    ["from no record", { record: null }],
  ])("is refused %s, and nothing is saved", async (_, from) => {
    const tab = await playOn(from);
    expect(tab.status).toEqual({ fault: "refused" });
    expect(await tab.store.readAll()).toEqual([]);
  });

  it("opens a record whose mark makes no sense, without the mark", () => {
    for (const branch of ["main", { at: 1, seat: 3, cards: "same" }])
      expect(judged({ ...record, branch }).record).toEqual(record);
  });
});
