import { describe, expect, it } from "vitest";
import { marksIn, withMark } from "./pencil";

describe("a spectator's marks", () => {
  it("are kept by table, and an empty one rubs out", () => {
    let stored = withMark("", "a", "rope", "x");
    stored = withMark(stored, "b", "plum:1", "q2");
    stored = withMark(stored, "a", "hall:0", "v");
    stored = withMark(stored, "a", "rope", "");
    expect([marksIn(stored, "a"), marksIn(stored, "b")]).toEqual([
      { "hall:0": "v" },
      { "plum:1": "q2" },
    ]);
  });

  it("last for the 20 tables that were written in last", () => {
    let stored = "";
    for (const table of [...Array(20).keys(), 0, 20])
      stored = withMark(stored, `t${table}`, "rope", "x");
    expect(["t0", "t1", "t2"].map((table) => marksIn(stored, table).rope)).toEqual([
      "x",
      undefined,
      "x",
    ]);
  });

  it.each(["{", "7", "[7]", '[["a",null]]', '[["a",{"rope":7}]]'])("survive %s", (stored) => {
    expect(marksIn(withMark(stored, "a", "hall", "v"), "a")).toEqual({ hall: "v" });
  });
});
