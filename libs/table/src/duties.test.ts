import { describe, expect, it } from "vitest";
import { IDLE_MS } from "./duties";
import { BOT_PAUSE, given, givenDealt } from "./testing";

const clocked = (game = "nox") =>
  givenDealt(game, { people: ["Ann", "Bob", "Cat"], turnSeconds: 30 });

describe("a deadline", () => {
  it("brings a stand-in, whose events say so, until the owner takes the seat back", () => {
    const table = clocked();
    expect(table.duty).toEqual({ task: "timeout", seat: 0, at: table.now + 30_000 });
    expect(table.doDuty().events).toEqual([{ type: "stoodIn", seat: "s2", cause: "timeout" }]);
    expect(table.doDuty().events.map(({ standIn }) => standIn)).toEqual([true, undefined]);
    table.when("Ann", { type: "reclaim" }).playOn().playOn();
    expect(table.duty).toMatchObject({ task: "timeout", seat: 0 });
  });

  it("gives the seat back to an owner who simply moves", () => {
    const table = clocked().doDuty();
    expect(table.when("Ann", table.move("Ann")).events[0]).toEqual({
      type: "returned",
      seat: "s2",
    });
  });

  it("is not put off by chat, and starts again after a pause", () => {
    const table = clocked().when("Ann", { type: "pause" });
    expect(table.duty.task).toBe("expire");
    const { now } = table.wait(86_400_000).when("Ann", { type: "resume" });
    table.wait(20_000).when("Ann", { type: "say", text: "One moment" });
    expect(table.duty).toEqual({ task: "timeout", seat: 0, at: now + 30_000 });
  });

  it("binds a refuter too", () => {
    const table = clocked("cluedo");
    const { rules } = table.state;
    while (rules.awaited(table.state.play) === rules.onTurn(table.state.play)) {
      const { name } = table.state.seating.seats[rules.awaited(table.state.play)];
      table.when(name, { ...table.move(name), command: table.view(name).legal[0] });
    }
    const seat = rules.awaited(table.state.play);
    expect(table.duty).toEqual({ task: "timeout", seat, at: table.now + 30_000 });
    table.doDuty().doDuty();
    expect(table.entries().at(-1).event).toEqual({
      type: "refuted",
      seat,
      card: null,
      standIn: true,
    });
  });
});

it.each([
  ["slow", 2],
  ["normal", 1],
  ["fast", 0.4],
])("a bot at a %s table waits %d times the pause", (pace, factor) => {
  const table = givenDealt("nox", { bots: 2, pace });
  expect(table.duty.at - table.now).toBe(BOT_PAUSE * factor);
});

it("a table is abandoned a week after it was last touched", () => {
  const table = given("nox").wait(1_000).when("Ann", { type: "sit" });
  expect(table.duty).toEqual({ task: "expire", at: table.now + IDLE_MS });
  expect(table.doDuty().view().abandoned).toBe("idle");
  expect(table.duty).toBeUndefined();
});
