import "fake-indexeddb/auto";
import { seededRandom } from "@parlour/engine";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, onTestFinished } from "vitest";
import { LocalTable } from "../local-table";
import { GameStore } from "../store";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

/** So long that no bot moves while a test lasts. */
export const NEVER = 1e9;

/** One tab's table on the browser's one database. */
export async function openTab(opening, { id = "g1", seed = 1, botPause = 0, now = Date.now } = {}) {
  const store = new GameStore();
  let wake = () => {};
  const tab = {
    store,
    status: undefined,
    refusesStorage: false,
    /** For each change that was told, the last save that had been made by then. */
    told: [],
    table: undefined as LocalTable,

    /** Resolves with the seat of the next person who is asked, or with nothing at the end. */
    async awaited() {
      for (;;) {
        const changed = new Promise((resolve) => (wake = resolve));
        if (tab.status.status !== "playing") return undefined;
        for (const seat of tab.status.people)
          if ((await tab.table.view(seat)).legal.length > 0) return seat;
        await changed;
      }
    },

    /** The awaited person's first legal move. */
    async nextMove() {
      const seat = await tab.awaited();
      const { version, legal } = await tab.table.view(seat);
      return [seat, { type: "act", version, command: legal[0] }] as const;
    },

    async move(times = 1) {
      for (let made = 0; made < times && (await tab.awaited()); made++)
        expect(await tab.table.send(...(await tab.nextMove()))).toHaveProperty("version");
    },

    async events(seat) {
      const entries = await tab.table.entries(seat, 0);
      return entries.filter(({ kind }) => kind === "game").map(({ event }) => event);
    },
  };
  const refusal = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
  let written;
  tab.table = new LocalTable(id, {
    saves: {
      read: (key) => store.read(key),
      async write(key, game) {
        const isWritten = await (tab.refusesStorage ? refusal() : store.write(key, game));
        if (isWritten) written = game;
        return isWritten;
      },
    },
    now,
    random: seededRandom(seed),
    botPause,
    onChange(status) {
      tab.status = status;
      tab.told.push(written);
      wake();
    },
  });
  onTestFinished(() => tab.table.close());
  await tab.table.open(opening);
  return tab;
}

export function start(game, seats, settings = {}) {
  return { type: "start", plan: { game, settings, seats } };
}

export const SAVED = { type: "saved" };
export const [ANN, BOB, CY] = ["Ann", "Bob", "Cy"].map((name) => ({ name }));
export const BOT = { name: "Ada", bot: "easy" };
