import { describe, expect, it } from "vitest";
import { given, givenDealt } from "../testing";

describe("a rematch", () => {
  it("is named once, by a player, after a game that was dealt", () => {
    const table = givenDealt("nox", { people: ["Ann", "Bob"] });
    expect(table.refusal("Ann", { type: "rematch" })).toBe("not-over");
    expect(table.playOut().refusal("Dan", { type: "rematch" })).toBe("not-seated");
    expect(table.when("Bob", { type: "rematch" }).view().rematch).toBe("next");
    expect(table.when("Ann", { type: "rematch" }).events).toEqual([]);
    const closed = given("nox").when("Host", { type: "abandon" });
    expect(closed.refusal("Host", { type: "rematch" })).toBe("not-started");
  });

  it("keeps the terms, gives each the next player's role, and deals when all have accepted", () => {
    const terms = { options: { clueCards: false }, help: "odds", turnSeconds: 60 };
    const old = givenDealt("cluedo", { ...terms, people: ["Ann", "Bob", "Cat"], bots: 1 });
    const next = old.when("Ann", { type: "abandon" }).rematch("Bob").when("Cat", { type: "sit" });
    expect(next.view().seats.filter(({ reserved }) => reserved)).toMatchObject([{ name: "Ann" }]);
    expect(next.refusal("Bob", { type: "start" })).toBe("seats-reserved");

    const view = next.when("Ann", { type: "sit" }).view("Bob");
    expect(view).toMatchObject({ ...terms, status: "playing", youHost: true });
    expect(view.seats.map(({ name, suspect }) => `${name} ${suspect}`)).toEqual([
      "Ada scarlett",
      "Ann mustard",
      "Bob white",
      "Cat green",
    ]);
  });

  it("deals in the new order if the last to accept also changes their role", () => {
    const old = givenDealt("cluedo", { people: ["Ann", "Bob"], bots: 1 });
    const next = old.when("Ann", { type: "abandon" }).rematch("Bob");
    const { seats } = next.when("Ann", { type: "sit", role: "plum" }).view();
    expect(seats.map(({ name }) => name)).toEqual(["Ada", "Bob", "Ann"]);
  });

  it("starts at once against bots, with a bot for anyone who left", () => {
    const old = givenDealt("nox", { people: ["Ann", "Bob"], bots: 1 });
    const view = old.when("Bob", { type: "leave" }).playOut().rematch("Ann").view("Ann");
    expect(view).toMatchObject({ status: "playing", you: 1 });
    expect(view.seats.map(({ name, bot }) => [name, bot])).toEqual([
      ["Ada", "easy"],
      ["Ann", undefined],
      ["Basil", "medium"],
    ]);
  });
});
