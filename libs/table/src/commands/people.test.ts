import { describe, expect, it } from "vitest";
import { given, givenDealt, guest } from "../testing";
import { AWAY_MS } from "../view";

describe("leaving", () => {
  it("passes the host's role to a person before a program, and the last one out closes the room", () => {
    const program = guest("Prog", true);
    const table = given("nox", { people: ["Ann", program, "Bob"], bots: 1 });
    table.when("Ann", { type: "leave" });
    expect(table.view("Bob")).toMatchObject({ youHost: true, hostSeat: "s4", you: 1 });
    expect(table.when("Bob", { type: "leave" }).view(program).youHost).toBe(true);
    expect(table.when(program, { type: "leave" }).view()).toMatchObject({
      status: "abandoned",
      abandoned: "deserted",
    });
  });

  it("in mid-game leaves a bot in the seat for good, and the leaver's entries as they were", () => {
    const table = givenDealt("nox", { people: ["Ann", "Bob"] });
    const before = table.entries("Ann");
    table.when("Ann", { type: "leave" });
    expect(table.refusal("Ann", { type: "reclaim" })).toBe("not-seated");
    expect(table.view("Ann")).toMatchObject({ you: 0, legal: [], youHost: false });
    expect(table.playOut().entries("Ann").slice(0, before.length)).toEqual(before);
    expect(table.refusal("Bob", { type: "leave" })).toBe("game-over");
  });
});

describe("someone who is away", () => {
  function withAnnAway(terms = {}) {
    const table = givenDealt("nox", { people: ["Ann", "Bob"], bots: 1, ...terms });
    table.away.set(guest("Ann").id, table.now);
    return table;
  }
  const handOver = { type: "handOver", seat: "s2" };

  it("can have their seat handed to a bot after a minute, by a player, and take it back", () => {
    const table = withAnnAway();
    expect(table.wait(AWAY_MS - 1).refusal("Bob", handOver)).toBe("not-away");
    expect(table.wait(1).refusal("Cat", handOver)).toBe("not-seated");
    expect(table.refusal("Ann", { type: "handOver", seat: "s3" })).toBe("not-away");
    expect(table.when("Bob", handOver).duty).toMatchObject({ task: "bot", level: "medium" });
    expect(table.when("Bob", handOver).events).toEqual([]);
    expect(table.when("Ann", { type: "reclaim" }).view().seats[0]).toEqual({
      id: "s2",
      name: "Ann",
    });
  });

  it("is left to the clock where there is one", () => {
    expect(withAnnAway({ turnSeconds: 600 }).wait(AWAY_MS).refusal("Bob", handOver)).toBe(
      "has-clock",
    );
  });

  it("is never one of the table's own bots", () => {
    const table = withAnnAway();
    table.away.set("s4", table.now);
    expect(table.wait(AWAY_MS).refusal("Bob", { type: "handOver", seat: "s4" })).toBe("not-away");
  });

  it("can be relieved as host after a minute", () => {
    const table = withAnnAway();
    expect(table.wait(AWAY_MS - 1).refusal("Bob", { type: "takeHost" })).toBe("not-away");
    expect(table.wait(1).when("Bob", { type: "takeHost" }).view("Bob").youHost).toBe(true);
  });
});

it("a new name reaches a seat, told apart from the others, until the game is over", () => {
  const table = givenDealt("nox", { people: ["Ann", "Bob"] });
  const bobAs = (name) => ({ ...guest("Bob"), name });
  expect(table.when(bobAs("ANN"), { type: "rename" }).view().seats[1].name).toBe("ANN 2");
  expect(table.when(bobAs("ANN"), { type: "rename" }).events).toEqual([]);
  expect(table.playOut().when(bobAs("Rob"), { type: "rename" }).events).toEqual([]);
});

it("chat is read by spectators, who write once the game is over", () => {
  const table = givenDealt("nox", { people: ["Ann"], bots: 1 });
  const onlooker = { ...guest("Other"), name: "Ann" };
  const say = (text) => ({ type: "say", text });
  table.when("Ann", say("<b>Привет</b>\u202e\u0007\nall"));
  expect(table.refusal("Ann", say(" \u200b "))).toBe("bad-chat");
  expect(table.refusal("Ann", say("я".repeat(501)))).toBe("bad-chat");
  expect(table.refusal(onlooker, say("Play the 7"))).toBe("not-seated");
  table.playOut().when(onlooker, say("Well played"));

  const events = table.entries().map(({ event }) => event);
  expect(events.filter(({ type }) => type === "said")).toEqual([
    { type: "said", seat: "s2", name: "Ann", text: "<b>Привет</b> all" },
    { type: "said", seat: null, name: "Ann 2", text: "Well played" },
  ]);
});

describe("barring a guest", () => {
  const bar = { type: "remove", seat: "s3", bar: true };
  const hello = { type: "say", text: "Hello" };

  it("keeps them out of a waiting room, where a plain removal does not", () => {
    const table = given("nox", { people: ["Ann", "Bob"] });
    expect(table.refusal("Bob", { ...bar, seat: "s2" })).toBe("not-host");
    expect(table.refusal("Ann", { ...bar, seat: "s2" })).toBe("bad-input");
    table.when("Ann", { type: "remove", seat: "s3" }).when("Bob", { type: "sit" });
    table.when("Ann", { ...bar, seat: "s5" });
    expect(table.view().seats).toHaveLength(1);
    expect(table.refusal("Bob", { type: "sit" })).toBe("barred");
  });

  it("gives their seat to a bot in play, and holds after the game and at every rematch", () => {
    const table = givenDealt("nox", { people: ["Ann", "Bob"], bots: 1 }).playOn();
    const move = table.move("Bob");
    expect(table.refusal("Ann", { ...bar, seat: "s4" })).toBe("already-started");
    expect(table.when("Ann", bar).view("Bob")).toMatchObject({
      legal: [],
      seats: [{}, { standIn: "removed" }, {}],
    });
    expect(table.when("Ann", bar).events).toEqual([]);
    for (const command of [move, hello, { type: "reclaim" }])
      expect(table.refusal("Bob", command)).toBe("barred");

    let latest = table.playOut();
    for (let game = 0; game < 3; game++) {
      expect(latest.refusal("Bob", hello)).toBe("barred");
      expect(JSON.stringify(latest.entries("Bob"))).not.toContain("guest");
      latest = latest.rematch("Ann").when("Ann", { type: "abandon" });
      expect(latest.view("Bob").you).toBeNull();
    }
  });
});
