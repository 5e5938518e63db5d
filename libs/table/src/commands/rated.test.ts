import { describe, expect, it } from "vitest";
import { givenRated } from "../testing";

describe("a rated table", () => {
  it("is dealt at once, in a random order, with no two names alike", () => {
    const tables = [1, 2, 3, 4].map((seed) =>
      givenRated("cluedo", { people: ["Ada", "Bob"], bots: ["hard"], seed }).view("Ada"),
    );
    expect(tables[0]).toMatchObject({ status: "playing", rated: true, turnSeconds: 60 });
    expect(tables[0].seats.map(({ name }) => name).sort()).toEqual(["Ada", "Basil", "Bob"]);
    expect(new Set(tables.map(({ you }) => you)).size).toBeGreaterThan(1);
  });

  it.each([
    { type: "pause" },
    { type: "abandon" },
    { type: "takeHost" },
    { type: "configure", pace: "fast" },
    { type: "remove", seat: "s2", bar: true },
  ])("lets nobody $type", (command) => {
    const table = givenRated("nox", { people: ["Ann", "Bob"] });
    for (const who of ["Ann", "Bob"]) {
      expect([table.view(who).youHost, table.refusal(who, command)]).toEqual([false, "not-host"]);
    }
  });

  it("goes on until its last player leaves", () => {
    const table = givenRated("nox", { people: ["Ann", "Bob"] }).when("Ann", { type: "leave" });
    expect(table.view("Bob")).toMatchObject({ status: "playing", youHost: false });
    expect(table.when("Bob", { type: "leave" }).view().abandoned).toBe("deserted");
  });

  it("has an unrated rematch, which its asker hosts", () => {
    const next = givenRated("nox", { people: ["Ann", "Bob"] })
      .playOut()
      .rematch("Bob");
    expect(next.view("Bob")).toMatchObject({ rated: undefined, youHost: true });
  });
});
