import { describe, expect, it } from "vitest";
import { given } from "../testing";
import { ownHelp } from "../view";

const family = () =>
  given("cluedo", { people: ["Ann", "Bob", "Cat"] }).when("Ann", {
    type: "configure",
    handicaps: { s3: "odds", s4: "deductions" },
  });

describe("a handicap", () => {
  it("is seen by everyone, and helps only its seat", () => {
    const table = family();
    expect(table.view().handicaps).toEqual({ s3: "odds", s4: "deductions" });
    table.when("Ann", { type: "start" });
    const helps = ["Ann", "Bob", "Cat", undefined].map((who) => ownHelp(table.view(who)));
    expect(helps).toEqual(["facts", "odds", "deductions", "facts"]);
  });

  it.each([
    ["Bob", { s3: "odds" }, "not-host"],
    ["Ann", { s9: "odds" }, "no-such-seat"],
    ["Ann", { s2: "facts" }, "bad-input"],
    ["Ann", { s2: "none" }, "bad-input"],
  ])("refuses %s's %j as %s", (who, handicaps, reason) => {
    expect(family().refusal(who, { type: "configure", handicaps })).toBe(reason);
  });

  it("is refused in play, and in a game with no help", () => {
    const command = { type: "configure", handicaps: { s2: "odds" } } as const;
    expect(family().when("Ann", { type: "start" }).refusal("Ann", command)).toBe("already-started");
    expect(given("nox", { people: ["Ann"] }).refusal("Ann", command)).toBe("bad-input");
  });

  it("ends when it is taken back, or the table's own help reaches it", () => {
    const table = family().when("Ann", { type: "configure", help: "deductions" });
    expect(table.view().handicaps).toEqual({ s3: "odds" });
    table.when("Ann", { type: "configure", handicaps: { s3: null } });
    expect(table.view().handicaps).toBeUndefined();
  });

  it("follows its player to a rematch, where a change has to be accepted again", () => {
    const old = family().when("Ann", { type: "start" }).when("Ann", { type: "abandon" });
    const next = old.rematch("Ann");
    expect(["Ann", "Bob", "Cat"].map((who) => ownHelp(next.view(who)))).toEqual([
      "facts",
      "odds",
      "deductions",
    ]);
    const { version, seats, you } = next.view("Ann");
    next.when("Ann", { type: "configure", handicaps: { [seats[you].id]: "odds" } });
    expect(next.refusal("Bob", { type: "sit", accepting: { version } })).toBe("terms-changed");
  });
});
