import fc from "fast-check";
import { expect, it } from "vitest";
import { seatNames } from "./names";

const named = (given) => seatNames(given, (seat) => `Player ${seat + 1}`);

it.each([
  [
    ["Ann", "Анна", "杏", "👩‍👩‍👧", "<b>Bo</b>"],
    ["Ann", "Анна", "杏", "👩‍👩‍👧", "<b>Bo</b>"],
  ],
  [
    ["Ann", "ann", "Ａｎｎ", "A\u00adnn"],
    ["Ann", "ann 2", "Ａｎｎ 3", "A\u00adnn 4"],
  ],
  [
    ["Ann 2", "Ann", "Ann"],
    ["Ann 2", "Ann", "Ann 3"],
  ],
  [
    ["", " \u200b", "\u3164", "\u0301"],
    ["Player 1", "Player 2", "Player 3", "Player 4"],
  ],
  [
    ["\u202eAnn\u0007", "Bo\r\n\tCy"],
    ["Ann", "Bo Cy"],
  ],
  [
    ["W".repeat(24), "M".repeat(1_000_000)],
    ["W".repeat(24), `${"M".repeat(23)}…`],
  ],
  [[`Z${"\u0301".repeat(500)}ed`], ["\u0179\u0301\u0301\u0301ed"]],
  [["דנה"], ["\u2068דנה\u2069"]],
])("names seats, case %#", (given, shown) => {
  expect(named(given)).toEqual(shown);
});

it("gives any seats different names that cannot turn a sentence round", () => {
  const name = fc.oneof(fc.string({ unit: "binary", maxLength: 60 }), fc.constant("Ann"));
  fc.assert(
    fc.property(fc.array(name, { maxLength: 6 }), (given) => {
      const names = named(given);
      expect(new Set(names).size).toBe(given.length);
      for (const shown of names) {
        expect(shown.replace(/^\u2068(.*)\u2069$/u, "$1")).toMatch(/^[^\p{Cc}\p{Bidi_Control}]+$/u);
      }
    }),
    { seed: 1 },
  );
});
