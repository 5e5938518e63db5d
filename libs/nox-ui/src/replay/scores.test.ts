import { seededRandom, selfPlay, Timeline } from "@parlour/engine";
import { nox } from "@parlour/nox";
import { valueAt } from "@parlour/ui/plot";
import { expect, it } from "vitest";
import { scoreLines } from "./scores";

const { events } = selfPlay(nox, nox.defaults, Array(3).fill(nox.bots.medium), seededRandom(1));
const { states } = new Timeline(nox, { options: nox.defaults, seats: 3 }, events).seenBy(null);
const read = (measure, at) => scoreLines(states, measure).map((line) => valueAt(line, at));

it("plots the points that each round scored, and counts them into the totals once", () => {
  const scorings = [...events.keys()].filter((index) => events[index].type === "scored");
  expect(scorings.length).toBeGreaterThan(1);
  for (const index of scorings) {
    const { totals } = states[index + 1].context;
    expect(read("row", index)).toEqual(events[index].points);
    expect([0, 1, 2].map((later) => read("total", index + later))).toEqual([
      totals,
      totals,
      totals,
    ]);
  }
});
