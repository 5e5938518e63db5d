import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GATHER_MS, LONGEST_WAIT_MS, pair } from "./groups";

const NOW = 1_000_000;
const OVERDUE = { since: NOW - LONGEST_WAIT_MS };

const seek = (guest, more = {}) => ({
  ...{ id: guest, guest, game: "nox", network: guest, rating: 1_500 },
  ...{ since: NOW - 2_000, seenAt: NOW, table: null, ...more },
});
const rated = (...ratings) => ratings.map((rating) => seek(`r${rating}`, { rating }));

/** The seeks that each table is given to. */
function tablesOf(seeks) {
  let count = 0;
  const tables = {};
  for (const [id, table] of pair(seeks, NOW, () => `t${count++}`)) (tables[table] ??= []).push(id);
  return Object.values(tables)
    .map((ids) => ids.sort().join(" "))
    .sort();
}

describe("pairing", () => {
  it("waits for four, or until one has waited too long", () => {
    expect(tablesOf([seek("a"), seek("b"), seek("c"), seek("d", { game: "cluedo" })])).toEqual([]);
    expect(tablesOf([seek("a", OVERDUE), seek("b"), seek("c")])).toEqual(["a b c"]);
  });

  it("seats the nearest in rating together", () => {
    expect(tablesOf(rated(1, 81, 2, 50, 82, 3, 83, 4, 84))).toEqual([
      "r1 r2 r3 r4",
      "r81 r82 r83 r84",
    ]);
  });

  it("gives others a moment to arrive once there are four", () => {
    expect(tablesOf([...rated(1, 2, 3), seek("new", { since: NOW })])).toEqual([]);
    expect(tablesOf([...rated(1, 2, 3, 90), seek("new", { since: NOW, rating: 4 })])).toEqual([
      "new r1 r2 r3",
    ]);
  });

  it("leaves out somebody else than one who has waited too long", () => {
    const far = seek("far", { ...OVERDUE, rating: 90 });
    expect(tablesOf([...rated(1, 2, 3, 4), far])).toEqual(["far r2 r3 r4"]);
  });

  it("counts a guest's tabs as one, and sends a late tab after the others", () => {
    const tab = seek("a", { id: "a2" });
    expect(tablesOf([seek("a"), tab, seek("b"), seek("c")])).toEqual([]);
    expect([...pair([seek("a", { table: "t" }), tab], NOW)]).toEqual([["a2", "t"]]);
  });

  it("seats nobody whose node has not spoken since the table became possible", () => {
    const others = [seek("a"), seek("b"), seek("c", { since: NOW - GATHER_MS - 100 })];
    expect(tablesOf([...others, seek("d", { seenAt: NOW - 200 })])).toEqual([]);
    expect(tablesOf([...others, seek("d", { seenAt: NOW - 50 })])).toEqual(["a b c d"]);
    const dead = seek("dead", { seenAt: NOW - 5_000, since: 0 });
    expect(tablesOf([...others, dead, seek("e")])).toEqual(["a b c e"]);
  });

  it("never seats one address together, nor leaves anybody past their time", () => {
    const any = fc.record({
      network: fc.constantFrom(..."uvwxyz"),
      rating: fc.integer({ min: 500, max: 2_500 }),
      since: fc.constantFrom(OVERDUE.since, NOW - GATHER_MS),
    });
    const property = fc.property(fc.array(any, { maxLength: 40 }), (all) => {
      const seeks = all.map((more, index) => seek(String(index), more));
      const tables = tablesOf(seeks).map((ids) => ids.split(" ").map((id) => seeks[id]));
      for (const table of tables) {
        expect(new Set(table.map(({ network }) => network)).size).toBe(table.length);
        expect(table.length).toBeLessThanOrEqual(4);
      }
      const left = seeks.filter((one) => !tables.flat().includes(one));
      expect(left.filter(({ since }) => since === OVERDUE.since)).toEqual([]);
      expect(new Set(left.map(({ network }) => network)).size).toBeLessThan(4);
    });
    fc.assert(property, { seed: 1 });
  });
});
