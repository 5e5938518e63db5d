import { expect, it } from "vitest";
import { given } from "./testing";

/** Scarlett and Green are out, and his pawn stops the mouth of the blind alley where White stands. */
function whiteShutIn() {
  const table = given("cluedo", { options: { clueCards: false }, turnSeconds: 5 });
  for (const [name, role] of [
    ["Ann", "scarlett"],
    ["Bob", "white"],
    ["Cat", "green"],
  ]) {
    table.when(name, { type: "sit", role });
  }
  table.when("Host", { type: "start" });
  const { state } = table.steps.at(-1);
  const context = { ...state.play.context, turn: 1, out: [0, 2] };
  const pawns = { ...context.pawns, green: [1, 7] };
  const play = state.rules.chart.resolveState({ value: "roll", context: { ...context, pawns } });
  table.steps.push({ ...table.steps.pop(), state: { ...state, play } });
  return table;
}

it("a stand-in that wrong accusers have shut in is stopped within a few turns, with the cause", () => {
  const table = whiteShutIn();
  while (table.duty) table.doDuty();
  expect(table.view().abandoned).toBe("deadlock");
  expect(table.state.gameEvents).toBeLessThan(30);
});

it("a person who is shut in plays on, as they may guess", () => {
  const table = whiteShutIn();
  for (let move = 0; move < 100; move++) {
    const command = table.view("Bob").legal.find(({ type }) => type !== "accuse");
    table.when("Bob", { type: "act", version: table.state.version, command });
  }
  expect(table.state.status).toBe("playing");
});
