import { expect, it } from "vitest";
import { getShortestPaths } from "xstate/graph";
import { tableChart } from "./chart";

it("reaches every phase of a table's life, and never leaves the last two", () => {
  const events = [
    { type: "started", order: [] },
    { type: "paused" },
    { type: "resumed" },
    { type: "ended" },
    { type: "abandoned", cause: "host" },
  ];
  const input = { type: "created", game: "nox", settings: {}, guest: "ann" };
  const states = getShortestPaths(tableChart, { input, events }).map(({ state }) => state);
  expect(new Set(states.map(({ value }) => value))).toEqual(
    new Set(Object.keys(tableChart.states)),
  );
  for (const state of states.filter(({ value }) => ["finished", "abandoned"].includes(value))) {
    expect(events.filter((event) => state.can(event))).toEqual([]);
  }
});
