import { seededRandom, selfPlay, Timeline } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { expect, it } from "vitest";
import { arrow, phasesOf } from "./phases";

it("reads Nox's phases from its chart", () => {
  expect(phasesOf(GAMES.nox.chart)).toEqual([
    { id: "deal", isDecision: false, next: ["play"] },
    { id: "play", isDecision: true, next: ["score", "draw", "play"] },
    { id: "draw", isDecision: false, next: ["play"] },
    { id: "score", isDecision: false, next: ["result", "deal"] },
    { id: "result", isDecision: false, next: ["over"] },
    { id: "over", isDecision: false, next: [] },
  ]);
});

it.each(Object.values(GAMES))("has an arrow for every step of a game of $id", (game) => {
  const phases = phasesOf(game.chart);
  const { events } = selfPlay(game, game.defaults, Array(3).fill(game.bots.easy), seededRandom(1));
  const { states } = new Timeline(game, { options: game.defaults, seats: 3 }, events).seenBy(null);
  const placeAt = (at) => phases.findIndex(({ id }) => id === states[at].value);
  for (const at of events.keys()) {
    expect(phases[placeAt(at)].next).toContain(states[at + 1].value);
    expect(arrow(placeAt(at), placeAt(at + 1), phases.length)).not.toContain("NaN");
  }
});
