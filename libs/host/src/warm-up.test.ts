import { GAME_IDS } from "@parlour/games";
import { expect, it, vi } from "vitest";
import { History } from "./history";
import { warmUp } from "./warm-up";

it("folds a few thousand entries of every game", () => {
  const add = vi.spyOn(History.prototype, "add");
  warmUp();
  const events = add.mock.calls.map(([{ event }]) => event);
  expect(new Set(events.flatMap(({ game }) => game ?? []))).toEqual(new Set(GAME_IDS));
  expect(events.length).toBeGreaterThanOrEqual(2_000 * GAME_IDS.length);
});
