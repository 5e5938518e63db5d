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

  it.each([
    [["Ann", "Bob"], "playing"],
    [["Ann", "Bob", "Cat"], "open"],
  ])("of Cluedo among %j is, once just two have accepted, %s", (people, status) => {
    const next = givenDealt("cluedo", { people }).when("Ann", { type: "abandon" }).rematch("Ann");
    for (const other of people.slice(2)) next.when(other, { type: "leave" });
    expect(next.when("Bob", { type: "sit" }).view().status).toBe(status);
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

describe("an offer", () => {
  const offered = () =>
    givenDealt("nox", { people: ["Ann", "Bob", "Cat"], bots: 1 })
      .when("Ann", { type: "abandon" })
      .rematch("Ann");
  const accept = (table) => ({ type: "sit", accepting: { version: table.state.version } });
  const reserved = (table) =>
    table.view().seats.flatMap((seat) => (seat.reserved ? seat.name : []));

  it("goes with its asker, unless somebody has accepted", () => {
    expect(offered().when("Ann", { type: "leave" }).view().abandoned).toBe("withdrawn");
    const table = offered().when("Cat", { type: "sit" }).when("Ann", { type: "leave" });
    expect(table.view("Cat")).toMatchObject({ status: "open", youHost: true });
  });

  it.each([
    ["terms", "Ann", { type: "configure", turnSeconds: 15 }, "terms-changed"],
    ["company", "Cat", { type: "leave" }, "terms-changed"],
    ["pace", "Ann", { type: "configure", pace: "fast" }, undefined],
  ])("is judged when accepted after an unseen change of %s", (_, who, change, reason) => {
    const table = offered();
    const late = accept(table);
    expect(table.when(who, change).refusal("Bob", late)).toBe(reason);
    expect(table.refusal("Bob", accept(table))).toBeUndefined();
  });

  it("is put again, on new terms, to those who accepted the old ones", () => {
    const table = offered();
    table.when("Bob", accept(table)).when("Ann", { type: "configure", turnSeconds: 15 });
    expect(reserved(table)).toEqual(["Bob", "Cat"]);
    expect(table.when("Cat", accept(table)).view().status).toBe("open");
    expect(table.when("Bob", accept(table)).view().status).toBe("playing");
  });

  it("stays accepted by a program that names no version, as in the first release", () => {
    const table = offered().when("Bob", { type: "sit" });
    expect(reserved(table.when("Ann", { type: "configure", turnSeconds: 15 }))).toEqual(["Cat"]);
  });

  it("names the table before only to those who were at it", () => {
    const table = offered().when("Dan", { type: "sit" });
    expect(["Bob", "Dan", undefined].map((who) => table.view(who).rematchOf)).toEqual([
      "before",
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(table.entries("Bob"))).not.toContain("before");
  });
});
