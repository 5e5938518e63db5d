import { describe, expect, it } from "vitest";
import { givenDealt } from "../testing";
import { parseMove } from "./play";

const noxForTwo = (terms = {}) => givenDealt("nox", { people: ["Ann", "Bob"], ...terms });

describe("a move", () => {
  it("comes with all that follows from it unasked", () => {
    const table = noxForTwo();
    expect(table.when("Ann", table.move("Ann")).events).toMatchObject([
      { type: "played", seat: 0 },
      { type: "drew", seat: 0 },
    ]);
  });

  it("is refused with its reason, and leaves the very same table", () => {
    const table = noxForTwo();
    const move = table.move("Ann");
    const before = JSON.stringify(table.state.play.context);
    const send = (who, change) => table.refusal(who, { ...move, ...change });
    expect(send("Bob", {})).toBe("out-of-turn");
    expect(send("Cat", {})).toBe("not-seated");
    expect(send("Ann", { command: { ...move.command, row: 2 } })).toBe("no-such-row");
    expect(send("Ann", { version: move.version + 1 })).toBe("future-version");
    expect(send("Ann", { version: move.version - 1 })).toBe("stale");
    expect(() => parseMove(table.state, { type: "roll" })).toThrow("not a command of nox");
    // Deciding on an accepted move changes nothing either, until it is committed.
    expect([send("Ann", {}), send("Ann", {})]).toEqual([undefined, undefined]);
    expect(JSON.stringify(table.state.play.context)).toBe(before);
  });

  it("is not made stale by chat", () => {
    const table = noxForTwo();
    const move = table.move("Ann");
    expect(
      table.when("Bob", { type: "say", text: "Your move" }).refusal("Ann", move),
    ).toBeUndefined();
  });

  it("never has an earlier time than the entry before it", () => {
    const table = noxForTwo();
    const { touchedAt } = table.state;
    expect(table.wait(-5_000).playOn().state.touchedAt).toBe(touchedAt);
  });
});

describe("the host", () => {
  it("pauses and resumes, and may ask for either twice", () => {
    const table = noxForTwo();
    const move = table.move("Ann");
    expect(table.refusal("Bob", { type: "pause" })).toBe("not-host");
    table.when("Ann", { type: "pause" });
    expect(table.when("Ann", { type: "pause" }).events).toEqual([]);
    expect(table.view("Ann")).toMatchObject({ status: "playing", paused: true, legal: [] });
    expect(table.refusal("Ann", move)).toBe("paused");
    table.when("Ann", { type: "resume" });
    expect(table.when("Ann", { type: "resume" }).refusal("Ann", move)).toBeUndefined();
  });

  it("ends the game for everyone, and that is final", () => {
    const table = noxForTwo();
    const move = table.move("Ann");
    expect(table.refusal("Bob", { type: "abandon" })).toBe("not-host");
    table.when("Ann", { type: "abandon" });
    expect(table.view("Ann")).toMatchObject({ status: "abandoned", abandoned: "host", legal: [] });
    expect(table.refusal("Ann", move)).toBe("game-over");
    expect(table.refusal("Ann", { type: "resume" })).toBe("game-over");
  });
});

describe("skipping ahead", () => {
  it("takes the bots' pauses away until the player's next turn", () => {
    const table = givenDealt("nox", { people: ["Ann"], bots: 2 });
    expect(table.when("Ann", { type: "skip" }).events).toEqual([]);
    const { now } = table.playOn().when("Ann", { type: "skip" });
    expect(table.doDuty().doDuty().now).toBe(now);
    expect(table.playOn().duty.at).toBeGreaterThan(now);
  });

  it("plays to the end for a player who is out, refutations and all", () => {
    const table = givenDealt("cluedo", { people: ["Ann"], bots: 2 });
    const [hand] = table.events[1].hands;
    const { legal, version } = table.view("Ann");
    const command = legal.find((wrong) => hand.includes(wrong.room) || hand.includes(wrong.weapon));
    const { now } = table
      .when("Ann", { type: "act", version, command })
      .when("Ann", { type: "skip" });
    while (table.duty) table.doDuty();
    expect([table.state.status, table.now]).toEqual(["finished", now]);
  });

  it("is refused while other people play", () => {
    expect(noxForTwo({ bots: 1 }).refusal("Ann", { type: "skip" })).toBe("not-alone");
  });
});
