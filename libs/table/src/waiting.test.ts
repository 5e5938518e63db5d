import { describe, expect, it } from "vitest";
import { endOfWait, isSlow } from "./clocks";
import { IDLE_MS } from "./duties";
import { BOT_PAUSE, given, givenDealt, guest } from "./testing";
import { isWaiting } from "./view";
import { standingOf } from "./waiting";

const DAY = 86_400;

describe("an outage", () => {
  it.each([
    ["moves a deadline on by its length", 600, [[100, 400]], 900],
    ["leaves at least a minute", 600, [[590, 600]], 660],
    ["leaves the whole of a shorter clock", 30, [[4, 35]], 65],
    ["that was over before the wait began changes nothing", 30, [[-50, 0]], 30],
    ["that began after the deadline changes nothing", 30, [[30, 90]], 30],
    ["counts only from the start of the wait", 600, [[-50, 10]], 610],
    [
      "adds up with the next",
      600,
      [
        [100, 700],
        [1_000, 1_050],
      ],
      1_250,
    ],
  ])("%s", (_, length, spans, end) => {
    const outages = spans.map(([from, until]) => ({ from: from * 1000, until: until * 1000 }));
    expect(endOfWait(0, length * 1000, outages)).toBe(end * 1000);
  });

  it("shows in the view, and puts off a table's expiry", () => {
    const table = givenDealt("nox", { people: ["Ann", "Bob"], turnSeconds: 30 });
    table.wait(4_000).outage(31_000);
    expect(Date.parse(table.view().waitingSince)).toBe(table.now);
    const room = given("nox")
      .wait(1_000)
      .outage(2 * IDLE_MS);
    expect(room.duty).toEqual({ task: "expire", at: room.now + IDLE_MS - 1_000 });
  });
});

describe("a table that waits when it is empty", () => {
  const terms = { people: ["Ann", "Bob"], bots: 1, turnSeconds: 15, waitWhenEmpty: true };
  const emptied = (more = {}) =>
    givenDealt("nox", { ...terms, ...more })
      .doDuty()
      .doDuty()
      .doDuty();

  it("moves no bot once stand-ins have every person's seat, and goes on when one is back", () => {
    const table = emptied();
    expect([isWaiting(table.view()), table.duty.task]).toEqual([true, "expire"]);
    expect(["guest-Ann", "guest-Dan"].map((id) => standingOf(table.state, id))).toEqual([
      { awaited: null, halt: "empty", yourMove: false, yourStandIn: true },
      { awaited: null, halt: "empty", yourMove: false },
    ]);
    table.wait(3_600_000).when("Ann", { type: "reclaim" });
    expect(table.duty).toMatchObject({ task: "bot", seat: 1, at: table.now + BOT_PAUSE });
  });

  it("is not the default", () => {
    const table = emptied({ waitWhenEmpty: undefined });
    expect([table.view().waitWhenEmpty, table.duty.task]).toEqual([false, "bot"]);
  });

  it("waits for one who timed out, but not for one who left", () => {
    const people = ["Ann", "Bob", guest("Eliza", true)];
    const table = emptied({ people, bots: 0 }).when("Ann", { type: "leave" });
    expect(table.duty.task).toBe("expire");
    expect(table.when("Bob", { type: "leave" }).duty.task).toBe("bot");
  });

  it("does not wait for one who skipped to the end", () => {
    const table = givenDealt("cluedo", { ...terms, people: ["Ann"], bots: 2 });
    const command = table.view("Ann").legal.find(({ type }) => type === "accuse");
    table.when("Ann", { ...table.move("Ann"), command }).when("Ann", { type: "skip" });
    expect(table.playOut().view().status).toBe("finished");
  });

  it("never waits with no person's seat", () => {
    const table = givenDealt("nox", { ...terms, people: [guest("Eliza", true)] }).doDuty();
    expect(table.duty.task).toBe("bot");
  });

  it("is one of the terms, which are fixed at the start", () => {
    const table = givenDealt("nox", terms);
    expect(table.refusal("Ann", { type: "configure", waitWhenEmpty: false })).toBe(
      "already-started",
    );
  });
});

/** Plays until somebody has to show a card. */
function untilAsked(table) {
  const { rules } = table.state;
  while (rules.awaited(table.state.play) === rules.onTurn(table.state.play)) {
    const { name } = table.state.seating.seats[rules.awaited(table.state.play)];
    table.when(name, { ...table.move(name), command: table.view(name).legal[0] });
  }
  return table.state.seating.seats[rules.awaited(table.state.play)];
}

describe("a slow table", () => {
  const slow = (game, more = {}) =>
    givenDealt(game, {
      people: ["Ann", "Bob", "Cat"],
      turnSeconds: 7 * DAY,
      waitWhenEmpty: true,
      ...more,
    });

  it("has a clock of over ten minutes", () => {
    expect([null, 600, 601].map((turnSeconds) => isSlow({ turnSeconds }))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it("is not idle while its clock runs", () => {
    const table = slow("nox").wait(1_000).outage(IDLE_MS);
    expect(table.duty.task).toBe("timeout");
  });

  it("takes only the turn for a timeout, all of it", () => {
    const table = slow("cluedo", { people: ["Ann"], bots: 2 });
    expect(table.doDuty().events).toEqual([{ type: "stoodIn", seat: "s2", cause: "late" }]);
    while (table.view().seats[0].standIn) table.doDuty();
    expect(table.events).toEqual([
      { type: "turnEnded", seat: 0, standIn: true },
      { type: "returned", seat: "s2" },
    ]);
  });

  it("takes only the answer for a timeout", () => {
    const table = slow("cluedo");
    const { id } = untilAsked(table);
    expect(table.doDuty().doDuty().events).toMatchObject([
      { type: "refuted", standIn: true },
      { type: "returned", seat: id },
    ]);
  });

  it("keeps the stand-in after three timeouts with no move between them", () => {
    const table = slow("nox", { people: ["Ann", "Bob"] });
    const miss = () => {
      const [{ cause }] = table.doDuty().events;
      table.doDuty().playOn();
      return cause;
    };
    expect([miss(), miss()]).toEqual(["late", "late"]);
    table.playOn().playOn();
    expect([miss(), miss(), miss()]).toEqual(["late", "late", "timeout"]);
    expect(table.view().seats[0].standIn).toBe("timeout");
  });

  it("does not give away the role of a host who is merely away", () => {
    const table = slow("nox");
    table.away.set("guest-Ann", table.now);
    expect(table.wait(3_600_000).refusal("Bob", { type: "takeHost" })).toBe("not-away");
    table.when("Ann", { type: "pause" });
    expect(table.when("Bob", { type: "takeHost" }).view("Bob").youHost).toBe(true);
  });
});

describe("answering for a seat", () => {
  it("shows a card after the usual pause, as the owner's own move, and takes no other decision", () => {
    const table = givenDealt("cluedo", { people: ["Ann", "Bob", "Cat"] });
    for (const name of ["Ann", "Bob", "Cat"]) table.when(name, { type: "autoAnswer", on: true });
    expect(table.duty.task).toBe("expire");
    const { name, owner } = untilAsked(table);
    expect(standingOf(table.state, owner).yourMove).toBe(false);
    expect(table.when(name, { type: "autoAnswer", on: false }).duty.task).toBe("expire");
    table.when(name, { type: "autoAnswer", on: true });
    expect(table.duty).toMatchObject({ task: "bot", at: table.now + BOT_PAUSE });
    const [event] = table.doDuty().events;
    expect([event.type, event.standIn, table.duty.task]).toEqual(["refuted", undefined, "expire"]);
  });

  it("is no move that forgives a timeout", () => {
    const table = givenDealt("cluedo", { people: ["Ann", "Bob", "Cat"], turnSeconds: DAY });
    const { id, name } = untilAsked(table);
    table.doDuty().when(name, { type: "reclaim" }).when(name, { type: "autoAnswer", on: true });
    expect(table.doDuty().state.misses[id]).toBe(1);
  });

  it("is for players, and goes with them to a rematch", () => {
    const table = given("cluedo", { people: ["Ann", "Bob"], bots: 1 });
    expect(table.refusal("Dan", { type: "autoAnswer", on: true })).toBe("not-seated");
    table.when("Bob", { type: "autoAnswer", on: true }).when("Ann", { type: "start" });
    const { seats } = table.when("Ann", { type: "abandon" }).rematch("Ann").view();
    expect(seats.filter(({ autoAnswer }) => autoAnswer)).toMatchObject([{ name: "Bob" }]);
  });
});
