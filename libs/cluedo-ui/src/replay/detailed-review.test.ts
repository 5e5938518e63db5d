import { cluedo, kindOf } from "@parlour/cluedo";
import { seededRandom, selfPlay, writeRecord } from "@parlour/engine";
import { valueAt } from "@parlour/ui/plot";
import { describe, expect, it } from "vitest";
import { detailedReviewOf } from "./detailed-review";
import { useText } from "./messages";
import { groupedFindings, verdictOn } from "./sentences";
import { solutionsLine } from "./solutions";

describe("a reviewed game", () => {
  const bots = Array(4).fill(cluedo.bots.medium);
  const { events } = selfPlay(cluedo, cluedo.defaults, bots, seededRandom(3));
  const seats = bots.map(() => ({ name: "Bot" }));
  const review = detailedReviewOf(writeRecord("cluedo", cluedo.defaults, seats, events));

  it("leaves in doubt only those who could not know, with the truth among their choices", () => {
    expect(review.doubts.flat()).not.toEqual([]);
    review.seats.forEach(({ certain }, seat) => {
      expect(review.doubts[seat].length === 0).toBe(certain !== null);
      for (const cards of review.doubts[seat]) {
        expect(cards).toContain(events[0].envelope[kindOf(cards[0])]);
      }
    });
  });

  it("brings the winner's line down to 1 at the event that settled it", () => {
    const [winner] = events.at(-1).winners;
    const { event } = review.seats[winner].certain;
    const line = solutionsLine(review, winner);
    expect(valueAt(line, event)).toBeGreaterThan(1);
    expect(valueAt(line, event + 1)).toBe(1);
  });
});

it("tells the cards of one hand in one reason, and all in the order learnt", () => {
  const shown = { event: 9, source: "shown", seat: 1, cards: ["hall"] };
  const held = (...cards) => ({ event: 0, source: "inHand", seat: 0, cards });
  expect(groupedFindings([shown, held("rope"), held("plum")])).toEqual([
    held("rope", "plum"),
    shown,
  ]);
});

const sure = (turnsMissed) => ({ turn: 12, turnsMissed });
const [right, wrong] = [true, false].map((correct) => ({ turn: 20, correct }));

it.each([
  [sure(0), right, "Accused at the first chance, on turn 20, and won."],
  [sure(2), right, "Let 2 chances go by, then won on turn 20."],
  [sure(0), wrong, "Still accused wrongly, on turn 20."],
  [sure(1), null, "Let 1 chance to accuse go by."],
  [sure(0), null, "Never got the chance to accuse."],
  [null, right, "Guessed on turn 20, and won."],
  [null, wrong, "Guessed on turn 20, and was wrong."],
  [null, null, ""],
])("gives a verdict on %j and %j", (certain, accused, done) => {
  expect(verdictOn({ certain, accused }, 6, useText.in("en"))).toEqual({
    known: certain
      ? "Could have known on turn 12."
      : "Could not have known: 6 solutions were left.",
    done,
  });
});
