import { describe, expect, it } from "vitest";
import { given, givenDealt } from "../testing";
import { holdUp } from "../waiting";

const people = ["Ann", "Bob", "Cat"];
const nudge = { type: "nudge" };
const handOver = { type: "handOver", seat: "s2" };
const takeHost = { type: "takeHost" };

describe("someone who has walked away from an open tab", () => {
  const nudged = () => givenDealt("nox", { people }).wait(60_000).when("Bob", nudge);

  it("can be nudged after a minute, once, by the others", () => {
    const table = givenDealt("nox", { people }).wait(59_999);
    expect(table.refusal("Bob", nudge)).toBe("nobody-to-nudge");
    table.wait(1);
    expect(["Ann", "Dan"].map((who) => table.refusal(who, nudge))).toEqual([
      "nobody-to-nudge",
      "not-seated",
    ]);
    expect(table.when("Bob", nudge).events).toEqual([{ type: "nudged", seat: "s2", by: "s3" }]);
    expect(table.when("Cat", nudge).events).toEqual([]);
  });

  it("loses their seat to a stand-in a minute later, if the others wish", () => {
    const table = nudged().wait(59_999);
    expect(table.refusal("Cat", handOver)).toBe("not-away");
    expect(table.wait(1).refusal("Cat", { ...handOver, seat: "s3" })).toBe("not-away");
    expect(table.when("Cat", handOver).duty.task).toBe("bot");
  });

  it("gets more time by answering, but only once", () => {
    const table = nudged();
    expect(table.when("Bob", { type: "stillHere" }).events).toEqual([]);
    table.when("Ann", { type: "stillHere" }).wait(299_999).when("Ann", { type: "stillHere" });
    expect(table.refusal("Bob", handOver)).toBe("not-away");
    expect(table.wait(1).refusal("Bob", handOver)).toBeUndefined();
  });

  it("is safe again once they move, or take their seat back", () => {
    const moved = nudged().wait(60_000).playOn().playOn().playOn();
    const back = nudged().wait(60_000).when("Bob", handOver).when("Ann", { type: "reclaim" });
    expect([moved, back].map((table) => table.refusal("Bob", handOver))).toEqual([
      "not-away",
      "not-away",
    ]);
  });

  it("is not charged for an outage", () => {
    expect(nudged().outage(60_000).refusal("Bob", handOver)).toBe("not-away");
  });

  it("is left to the clock where there is one", () => {
    const table = givenDealt("nox", { people, turnSeconds: 600 }).wait(60_000);
    expect(table.refusal("Bob", nudge)).toBe("nobody-to-nudge");
  });

  it("loses the host's role in the same way if they left the game paused", () => {
    const table = givenDealt("nox", { people, turnSeconds: 30 }).wait(20_000);
    table.when("Ann", { type: "pause" }).wait(59_999);
    expect(table.refusal("Bob", nudge)).toBe("nobody-to-nudge");
    table.wait(1).when("Bob", nudge).wait(59_999);
    expect(table.refusal("Bob", takeHost)).toBe("not-away");
    table.wait(1).when("Bob", takeHost);
    expect(holdUp(table.state)).toEqual({ as: "host", seat: "s3", mayNudgeAt: table.now + 60_000 });
    expect(table.refusal("Cat", takeHost)).toBe("not-away");
  });
});

it("a seat can be taken back during a pause", () => {
  const table = givenDealt("nox", { people, turnSeconds: 30 })
    .doDuty()
    .when("Ann", { type: "pause" });
  expect(table.when("Ann", { type: "reclaim" }).view().seats[0].standIn).toBeUndefined();
});

it("a host who leaves hands the role to someone who is present", () => {
  const table = givenDealt("nox", { people });
  table.away.set("guest-Bob", table.now);
  expect(table.when("Ann", { type: "leave" }).view().hostSeat).toBe("s4");
});

it("being removed can be told from leaving", () => {
  const table = given("nox", { people }).when("Bob", { type: "leave" });
  table.when("Ann", { type: "remove", seat: "s4" });
  expect(
    table
      .entries()
      .slice(-2)
      .map(({ event }) => event),
  ).toEqual([
    { type: "unseated", seat: "s3" },
    { type: "unseated", seat: "s4", removed: true },
  ]);
});
