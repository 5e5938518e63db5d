import { Fold, Timeline } from "@parlour/engine";
import { nox } from "@parlour/nox";
import { expect, it } from "vitest";
import { examples } from "./testing/examples";

const { options, seats, events } = examples("legal")[0].record;
const setup = { options, seats: seats.length };

it("does not judge a stored event again, so a mended rule cannot break a saved game", () => {
  const scoredAt = events.findIndex(({ type }) => type === "scored");
  const fold = new Fold(nox, setup);
  for (const event of events.slice(0, scoredAt)) fold.apply(event);
  expect(fold.apply({ type: "scored", points: [1, 2] }).context.totals).toEqual([1, 2]);
});

it("throws on an event that the chart has no use for, after the end too", () => {
  const fold = new Fold(nox, setup);
  expect(() => fold.apply(events[1])).toThrow('"played" cannot be folded in phase "deal"');
  for (const event of events) fold.apply(event);
  expect(() => fold.apply(events[0])).toThrow('"dealt" cannot be folded in phase "over"');
});

it("folds a point of view once, and shows everyone a stand-in's mark", () => {
  const timeline = new Timeline(nox, setup, events.with(1, { ...events[1], standIn: true }));
  expect(timeline.seenBy(null)).toBe(timeline.seenBy(null));
  expect([0, 1, null].map((viewer) => timeline.seenBy(viewer).events[1].standIn)).toEqual([
    true,
    true,
    true,
  ]);
});
