import { NEW_RATING, rateGame } from "@parlour/players";
import { expect, it } from "vitest";
import { auditRatings, auditResult } from "./results-audit";

const stream = [
  { type: "sat", seat: "s2", guest: "ann" },
  { type: "sat", seat: "s3", guest: "bob" },
  { type: "started", order: ["s3", "s2"] },
  { type: "ended", winners: [0] },
].map((event) => ({ event }));
const seats = ["bob", "ann"].map((guest, seat) => ({ guest, place: seat + 1, won: 1 - seat }));
const rows = rateGame("nox", seats).map(({ after: { mu } }, seat) => ({
  ...{ ...seats[seat], table_id: "t", game: "nox", rated_as: 1 },
  ...{ mu_before: NEW_RATING.mu, mu_after: mu, mu, games: 1 },
}));

it("passes a true result, and finds one that is lost or wrong", () => {
  auditResult(stream, rows);
  expect(() => auditResult(stream, [])).toThrow(/^lost/);
  expect(() => auditResult(stream, rows.toReversed())).toThrow(/^altered/);
});

it.each([{ games: 2 }, { mu: 1 }, { mu_before: 1 }, { rated_as: 2 }])(
  "passes true ratings, and finds %j",
  (harm) => {
    auditRatings(rows);
    expect(() => auditRatings(rows.map((row) => ({ ...row, ...harm })))).toThrow(
      /^(altered|doubled)/,
    );
  },
);
