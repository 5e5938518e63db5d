import { expect, it } from "vitest";
import { fit } from "./fit";
import { following } from "./panels";

const kept = (layout, width, height, task, buttons = 2) =>
  Object.entries(fit(layout, { width, height }, { task, buttons, seats: 6, isPanelOpen: false }))
    .filter(([, isKept]) => isKept)
    .map(([part]) => part)
    .sort();

it("gives up the plates, the hand and the hint as the board needs their room", () => {
  expect(kept("upright", 430, 696, "moving")).toEqual(["hasHand", "hasHint", "hasPlates"]);
  expect(kept("upright", 375, 509, "deciding")).toEqual(["hasHand", "hasHint"]);
  expect(kept("upright", 375, 509, "moving")).toEqual([]);
  expect(kept("upright", 320, 456, "watching", 0)).toEqual(["hasHand", "hasPlates"]);
});

it("keeps the hint and the hand on a phone's side, beside the longest prompt", () => {
  expect(kept("sideways", 695, 360, "deciding", 4)).toEqual(["hasHand", "hasHint", "hasPlates"]);
  expect(kept("sideways", 814, 353, "deciding", 4)).toEqual(["hasHand", "hasPlates"]);
  expect(kept("sideways", 523, 320, "deciding", 4)).toEqual(["hasHand"]);
});

it.each([
  [null, null],
  ["log", null],
  ["notebook", "notebook"],
])("opens the notebook for a choice, and from %j leaves %j open after it", (before, after) => {
  const choosing = following({ open: before, grid: {}, lit: 3 }, "notebook");
  expect([choosing.open, choosing.grid, choosing.lit]).toEqual(["notebook", undefined, undefined]);
  expect(following(choosing, undefined).open).toBe(after);
});
