import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { jsonLines, parlour, scratchFolder } from "./testing/parlour";

const folder = scratchFolder();

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it("prints one line of notes, in which `deduce` finds all three cards", async () => {
  const { out, status } = await parlour("case", "--date", "2999-12-28", "--json");
  expect(status).toBe(0);
  expect(jsonLines(out).map(Object.keys)).toEqual([["date", "grade", "handSizes", "facts"]]);
  expect(JSON.parse(out)).toMatchObject({ date: "2999-12-28", grade: "hard" });

  const path = join(folder, "case.json");
  writeFileSync(path, out);
  expect((await parlour("deduce", path)).out.match(/is certain/g)).toHaveLength(3);
});

it("prints a case in words", async () => {
  expect((await parlour("case", "--date", "2027-01-04")).out).toMatchInlineSnapshot(`
    "The case of 2027-01-04 (easy)

    You are seat 0, and hold white, green, candlestick, pipe, ballroom, conservatory.
    Seat 1 holds 6 cards. Seat 2 holds 6 cards.

     1. Seat 1 suggested scarlett, pipe, conservatory.
        Seat 2 showed a card.
     2. Seat 2 suggested peacock, revolver, kitchen.
        You passed. Seat 1 showed a card.
     3. Seat 1 suggested white, rope, kitchen.
        Seat 2 showed a card.
     4. You suggested white, revolver, billiard.
        Seat 1 passed. Seat 2 passed. Nobody could refute it.
     5. You suggested mustard, wrench, dining.
        Seat 1 passed. Seat 2 showed you mustard.
     6. You suggested green, rope, billiard.
        Seat 1 showed you rope.

    Exactly one solution fits. Who did it, with what, and where?
    "
  `);
});

it.each([
  ["Pacific/Auckland", "2027-01-05"],
  ["America/Los_Angeles", "2027-01-04"],
])("takes today from the time zone, in %s", async (zone, date) => {
  vi.stubEnv("TZ", zone);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2027-01-04T20:00:00Z") });
  expect(JSON.parse((await parlour("case", "--json")).out).date).toBe(date);
});

it.each(["2027-02-29", "2027-13-01", "2027-1-4", "04.01.2027", "tomorrow", ""])(
  "refuses the date %j",
  async (date) => {
    const { out, errors, status } = await parlour("case", "--date", date);
    expect([out, status]).toEqual(["", 2]);
    expect(errors).toContain("YYYY-MM-DD, such as");
  },
);
