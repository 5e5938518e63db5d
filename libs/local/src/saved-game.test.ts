import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRecord } from "@parlour/engine";
import { GAME_IDS, GAMES } from "@parlour/games";
import { openDB } from "idb";
import { expect, it } from "vitest";
import { readStored, savedIn, toStored } from "./saved-game";
import { GameStore } from "./store";
import { ANN, BOB, openTab, SAVED, start } from "./testing/tabs";

const KEPT = join(import.meta.dirname, "../../../fixtures/releases");

async function put(value, id = "g1") {
  await new GameStore().read(id);
  await (await openDB("parlour-games")).put("games", value, id);
}

it.each(readdirSync(KEPT, { recursive: true }).filter((name) => name.includes("saved-")))(
  "opens the saved game %s, and plays on",
  async (name) => {
    const stored = JSON.parse(readFileSync(join(KEPT, name), "utf8"));
    const { entries, notebooks } = savedIn(stored);
    await put(stored);
    const tab = await openTab(SAVED);
    for (const seat of tab.status.people)
      expect(await tab.table.marks(seat)).toEqual(notebooks[seat] ?? {});
    await tab.move(5);
    await tab.table.send(null, { type: "abandon" });
    const { record } = readRecord(await tab.table.record(), Object.values(GAMES));
    const played = entries.filter(({ kind }) => kind === "game").map(({ event }) => event);
    expect(record.events.slice(0, played.length)).toEqual(played);
    expect(record.events.length).toBeGreaterThanOrEqual(played.length + 5);
  },
);

const named = { game: "nox", names: ["Ann", "Bob"] };
const nameless = { names: [] };

it.each([
  ["cut short", (good) => ({ ...good, game: good.game.slice(0, -40) }), named],
  ["changed in one card", (good) => ({ ...good, game: good.game.replace("[[", "[[1") }), named],
  ["without its entries", (good) => ({ ...good, game: undefined }), named],
  ["without its revision", (good) => ({ ...good, revision: "1" }), named],
  ["with another turn", (good) => ({ ...good, summary: { ...good.summary, turn: 9 } }), named],
  ["with a circle", (good) => ((good.summary.position = good), good), named],
  ["without its summary", (good) => ({ ...good, summary: null }), nameless],
  ["with nameless seats", (good) => ({ ...good, summary: { seats: [null, 7, {}] } }), nameless],
  ["that is text", () => "{}", nameless],
  ["that is null", () => null, nameless],
])("names a game %s as damaged, and leaves it and the others be", async (_, damage, known) => {
  const { store } = await openTab(start("nox", [ANN, BOB]));
  await openTab(start("nox", [BOB, ANN]), { id: "g2" });
  const damaged = damage(await store.read("g1"));
  await put(damaged);
  expect((await openTab(SAVED)).status).toEqual({ fault: "damaged" });
  expect(await store.read("g1")).toEqual(damaged);
  const [first, second] = (await store.readAll()).map(([, value]) => readStored(value, GAME_IDS));
  expect(first).toEqual({ fault: "damaged", ...known });
  expect(second.summary.status).toBe("playing");
});

it("calls entries that cannot be folded damaged, though they are as they were saved", async () => {
  const good = await (await openTab(start("nox", [ANN, BOB]))).store.read("g1");
  const { entries } = savedIn(good);
  await put(toStored({ entries: entries.toSpliced(2, 1), notebooks: {} }, good.summary, 1));
  expect((await openTab(SAVED)).status).toEqual({ fault: "damaged" });
});

it("tells a later release's game from a damaged one", async () => {
  await put({ version: 2 });
  expect((await openTab(SAVED)).status).toEqual({ fault: "newer" });
});
