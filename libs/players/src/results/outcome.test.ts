import { decideOrder } from "@parlour/table";
import { given, givenDealt, givenRated } from "@parlour/table/testing";
import { describe, expect, it } from "vitest";
import { resultOf } from "./outcome";

const placingOf = (table, name) => resultOf(table.state).seats[table.view(name).you];

/** Ann lets her clock run out, and takes her seat back after so many of the game's events. */
function withAnnAwayFor(table, events) {
  while (!table.state.seating.seats.some(({ standIn }) => standIn)) table.doDuty();
  while (table.state.gameEvents < events && table.state.phase === "playing") table.playOn();
  if (table.state.phase === "playing") table.when("Ann", { type: "reclaim" });
  return table.playOut();
}

describe("a result", () => {
  it("ranks Nox by its totals", () => {
    const table = givenDealt("nox", { people: ["Ann"], bots: 2 }).playOut();
    const { totals, winners } = table.state.play.context;
    const { seats, isRated } = resultOf(table.state);
    const best = totals.toSorted((left, right) => right - left);
    expect(seats.map(({ place }) => place)).toEqual(totals.map((own) => best.indexOf(own) + 1));
    expect(seats.flatMap(({ won }, seat) => (won ? seat : []))).toEqual(winners);
    expect([isRated, seats.map(({ guest }) => guest)]).toEqual([false, ["guest-Ann", null, null]]);
  });

  it("puts all who did not solve a case level", () => {
    const table = givenDealt("cluedo", { people: ["Ann"], bots: 3 }).playOut();
    expect(
      resultOf(table.state)
        .seats.map(({ place }) => place)
        .sort(),
    ).toEqual([1, 2, 2, 2]);
  });

  it("puts one who left last, even if their stand-in won", () => {
    const table = givenDealt("nox", { people: ["Ann", "Bob"] }).when("Bob", { type: "leave" });
    expect(table.playOut().state.play.context.winners).toEqual([1]);
    expect(resultOf(table.state).seats).toMatchObject([
      { place: 1, forfeit: null },
      { place: 2, won: false, forfeit: "left" },
    ]);
  });

  it.each([
    [10, null],
    [Infinity, "stand-in"],
  ])("counts a stand-in for %d events of a rated game as the forfeit %s", (events, forfeit) => {
    const table = withAnnAwayFor(givenRated("nox", { people: ["Ann"], bots: ["easy"] }), events);
    expect(placingOf(table, "Ann").forfeit).toBe(forfeit);
  });

  it("is kept of a deserted rated game, but not of one that the operator closed", () => {
    const rated = () => givenRated("nox", { people: ["Ann"], bots: ["easy"] });
    expect(placingOf(rated().when("Ann", { type: "leave" }), "Ann").place).toBe(2);
    const closed = rated();
    closed.commit(
      decideOrder(closed.state, { type: "abandoned", cause: "operator" }, closed.world),
    );
    expect(resultOf(closed.state)).toBeUndefined();
  });

  it("is not kept of an abandoned game, or of bots alone", () => {
    const abandoned = givenDealt("nox", { people: ["Ann"], bots: 1 }).when("Ann", {
      type: "leave",
    });
    const bots = given("nox", { bots: 2 }).when("Host", { type: "start" }).playOut();
    expect([resultOf(abandoned.state), resultOf(bots.state)]).toEqual([undefined, undefined]);
  });
});
