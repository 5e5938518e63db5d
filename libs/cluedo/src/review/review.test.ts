import { itemAt, range } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { countDeals } from "../deduction/count";
import { factsFrom, factsOf, type Finding, type Notes } from "../deduction/facts";
import { erratic, played, tableOf } from "../deduction/testing/games";
import { cluedo } from "../game";
import { reviewCluedo } from "./review";

const game = played(tableOf(3, cluedo.bots.easy), 3);
const progress: number[] = [];
const review = reviewCluedo(game.record, (done) => progress.push(done));

function isSolved(notes: Notes) {
  const { odds } = countDeals(notes);
  return itemAt(game.deal, 3).every((card) => odds?.[card][3] === 1);
}

describe("the review", () => {
  it("counts each seat's solutions from the deal on, never rising", () => {
    expect(review.turns.map(({ seat }) => seat).slice(0, 5)).toEqual([null, 0, 1, 2, 0]);
    expect(review.turns[0]?.solutions).toEqual([120, 120, 80]);
    for (const seat of range(3)) {
      const counts = review.turns.map(({ solutions }) => itemAt(solutions, seat));
      expect(counts).toEqual(counts.toSorted((left, right) => right - left));
    }
  });

  it("finds the very event that settled it, with reasons of which none is spare", () => {
    const winner = itemAt(game.winners, 0);
    const { certain, accused } = itemAt(review.seats, winner);
    const knownAfter = (count: number) => factsFrom(game.seenBy(winner).slice(0, count), winner);
    const { event = 0, reasons = [] } = certain ?? {};
    expect([isSolved(knownAfter(event)), isSolved(knownAfter(event + 1))]).toEqual([false, true]);

    const suffice = (findings: readonly Finding[]) =>
      isSolved({ handSizes: [6, 6, 6], facts: findings.flatMap((finding) => factsOf(finding, 3)) });
    expect(suffice(reasons)).toBe(true);
    expect(reasons.filter((_, index) => suffice(reasons.toSpliced(index, 1)))).toEqual([]);
    expect(certain?.turnsMissed).toBe(1);
    expect(accused).toEqual({
      event: game.events.length - 2,
      turn: review.turns.length - 1,
      correct: true,
      solutions: 1,
      chance: 1,
      standIn: false,
    });
  });

  it("sets each suggestion beside one in the same room that promised no less", () => {
    expect(review.suggestions).toHaveLength(
      game.events.filter(({ type }) => type === "suggested").length,
    );
    // One of the four suspects, or weapons, that it still had was crossed off.
    expect(review.suggestions[0]).toMatchObject({
      solutionsBefore: 120,
      solutionsAfter: 90,
      taught: expect.closeTo(Math.log2(4 / 3), 9),
    });
    for (const { asked, hard, expected, solutionsBefore } of review.suggestions) {
      expect(hard === null).toBe(solutionsBefore === 1);
      if (!hard) continue;
      expect(hard.asked.room).toBe(asked.room);
      expect(hard.expected).toBeGreaterThanOrEqual(expected ?? Infinity);
    }
  });

  it("reports its progress, and repeats as plain data", () => {
    expect(progress).toEqual(range(progress.length).map((step) => (step + 1) / progress.length));
    expect(JSON.parse(JSON.stringify(reviewCluedo(game.record)))).toEqual(review);
  });

  it("takes a record that stops anywhere", () => {
    for (let length = 1; length <= 12; length++) {
      const { turns, seats } = reviewCluedo({
        ...game.record,
        events: game.events.slice(0, length),
      });
      expect(turns.at(-1)?.at).toBe(length);
      expect(seats).toEqual(range(3).map(() => ({ certain: null, accused: null })));
    }
  });

  it("does not credit a wrong accuser with the envelope that it then saw", () => {
    const { seats, turns } = reviewCluedo(played(tableOf(3, erratic), 1).record);
    expect(seats.some(({ certain }) => certain === null)).toBe(true);
    seats.forEach(({ certain, accused }, seat) => {
      expect(accused?.correct).toBe(false);
      expect(certain !== null).toBe(accused?.solutions === 1);
      expect(turns.at(-1)?.solutions[seat]).toBe(accused?.solutions);
    });
  });
});
