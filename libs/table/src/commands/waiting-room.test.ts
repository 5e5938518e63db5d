import { describe, expect, it } from "vitest";
import { given, givenDealt, guest } from "../testing";

describe("a new table", () => {
  it("is open, unlisted and unclocked, with every option written and its host not seated", () => {
    expect(given("cluedo").view("Host")).toMatchObject({
      game: "cluedo",
      options: { clueCards: true, stayToSuggest: false },
      status: "open",
      seats: [],
      you: null,
      version: 1,
      legal: [],
      listed: false,
      turnSeconds: null,
      help: "facts",
      youHost: true,
    });
  });

  it.each([
    ["Bob", { type: "start" }, "not-host"],
    ["Bob", { type: "addBot", level: "easy" }, "not-host"],
    ["Ann", { type: "addBot", level: "easy", name: " " }, "bad-name"],
    ["Bob", { type: "remove", seat: "s2" }, "not-host"],
    ["Ann", { type: "remove", seat: "s9" }, "no-such-seat"],
    ["Bob", { type: "configure", listed: true }, "not-host"],
    ["Ann", { type: "configure", options: { roundLimit: true } }, "unknown-option"],
    ["Ann", { type: "configure", options: { clueCards: "yes" } }, "bad-option"],
    ["Bob", { type: "sit", role: "scarlett" }, "suspect-taken"],
    ["Cat", { type: "sit", role: "black" }, "unknown-suspect"],
    ["Ann", { type: "act", version: 3, command: { type: "roll" } }, "not-started"],
    ["Ann", { type: "pause" }, "not-started"],
    ["Ann", { type: "rematch" }, "not-over"],
  ])("refuses %s's %j as %s", (who, command, reason) => {
    expect(given("cluedo", { people: ["Ann", "Bob"] }).refusal(who, command)).toBe(reason);
  });

  it("starts Cluedo with two, and not with one", () => {
    const table = given("cluedo", { people: ["Ann"] });
    expect(table.refusal("Ann", { type: "start" })).toBe("too-few-seats");
    table.when("Bob", { type: "sit" }).when("Ann", { type: "start" });
    expect(table.view().status).toBe("playing");
  });
});

describe("sitting down", () => {
  it("gives the first free role, and changes it when asked again", () => {
    const table = given("cluedo", { people: ["Ann", "Bob"] });
    expect(table.when("Bob", { type: "sit" }).events).toEqual([]);
    expect(table.when("Ann", { type: "sit", role: "plum" }).events).toEqual([
      { type: "choseSuspect", seat: "s2", suspect: "plum" },
    ]);
    const { seats } = table.when("Cat", { type: "sit" }).view();
    expect(seats.map(({ suspect }) => suspect)).toEqual(["plum", "mustard", "scarlett"]);
  });

  it("is refused at a full table", () => {
    expect(given("nox", { bots: 6 }).refusal("Ann", { type: "sit" })).toBe("table-full");
  });

  it("tells namesakes apart", () => {
    const { seats } = given("nox", { people: ["Ada", "ada"], bots: 1 }).view();
    expect(seats.map(({ name }) => name)).toEqual(["Ada", "ada 2", "Basil"]);
  });
});

describe("the start", () => {
  it("puts the seats in the order of their roles, and deals", () => {
    const table = given("cluedo", { people: ["Ann"] })
      .when("Ann", { type: "sit", role: "plum" })
      .when(guest("Prog", true), { type: "sit", role: "white" })
      .when("Ann", { type: "addBot", level: "medium", name: "Ада" })
      .when("Ann", { type: "start" });
    expect(table.events).toMatchObject([
      { type: "started", order: ["s5", "s4", "s2"] },
      { type: "dealt", pawns: ["scarlett", "white", "plum"] },
    ]);
    expect(table.view("Ann")).toMatchObject({
      you: 2,
      seats: [{ name: "Ада", bot: "medium" }, { name: "Prog", bot: "external" }, { name: "Ann" }],
    });
  });

  it("fixes the seats and the terms, but not the pace or the listing", () => {
    const table = givenDealt("nox", { people: ["Ann"], bots: 1 });
    expect(table.refusal("Late", { type: "sit" })).toBe("already-started");
    for (const command of [
      { type: "start" },
      { type: "remove", seat: "s3" },
      { type: "configure", help: "odds" },
      { type: "configure", turnSeconds: null },
    ]) {
      expect(table.refusal("Ann", command)).toBe("already-started");
    }
    const change = { type: "configure", pace: "fast", listed: true };
    expect(table.when("Ann", change).view()).toMatchObject({ pace: "fast", listed: true });
    expect(table.when("Ann", change).events).toEqual([]);
  });
});
