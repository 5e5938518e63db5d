import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { jsonLines, parlour, scratchFolder } from "./testing/parlour";

const folder = scratchFolder();

function saved(name: string, facts: unknown[], encoding: BufferEncoding = "utf8") {
  const path = join(folder, name);
  writeFileSync(path, `\ufeff${JSON.stringify({ handSizes: [6, 6, 6], facts })}`, encoding);
  return path;
}

const deduce = (...args: string[]) => parlour("deduce", ...args);

const hand = ["Мисс Скарлетт", "MUSTARD", "Mrs White", "Грин", "peacock", "веревка"];
const good = saved("good.json", [{ seat: 0, has: hand }], "utf16le");
const contradictory = saved("contradictory.json", [
  { seat: 0, has: ["rope"] },
  { seat: 1, lacks: ["hall"] },
  { seat: 1, hasOneOf: ["rope", "hall"] },
  { seat: 2, has: ["rope"] },
]);
const misspelt = saved("misspelt.json", [{ seat: 0, has: ["\u009b2Jpoison"] }]);

describe("parlour deduce", () => {
  it("prints a grid for people", async () => {
    const { out, status } = await deduce(good);
    expect(status).toBe(0);
    expect(out).toContain("41,580 deals fit.");
    expect(out).toMatch(/^ +seat 0 +seat 1 +seat 2 +envelope$/m);
    expect(out).toMatch(/^rope +yes +- +- +-$/m);
    expect(out).toMatch(/^pipe +- +40.0% +40.0% +20.0%$/m);
    expect(out).toContain("The suspect is certain: plum.");
  });

  it("prints a line of JSON a file, and goes on after a bad one", async () => {
    const { out, status } = await deduce(
      misspelt,
      contradictory,
      join(folder, "none"),
      good,
      "--json",
    );
    expect(status).toBe(1);
    expect(jsonLines(out)).toEqual([
      { error: { event: null, code: "unknown-card", message: expect.any(String) } },
      { deals: 0 },
      { error: { event: null, code: "unreadable", message: expect.any(String) } },
      { deals: 41_580, odds: expect.objectContaining({ plum: [0, 0, 0, 1] }) },
    ]);
  });

  it("names the first fact that contradicts those before it", async () => {
    const { errors, status } = await deduce(contradictory);
    expect(status).toBe(1);
    expect(errors).toContain("facts[2] (seat 1 has one of rope, hall) contradicts");
  });

  it("names an unknown card without sending its controls to the terminal", async () => {
    expect((await deduce(misspelt)).errors).toContain('there is no card "\\u009b2Jpoison"');
  });
});
