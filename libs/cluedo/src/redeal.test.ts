import { range, seededRandom } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { CARDS, cardsOf } from "./cards";
import { cardsIn } from "./deduction/card-sets";
import { countDeals } from "./deduction/count";
import { drawDeal } from "./deduction/draw";
import { factsFrom, holdersIn } from "./deduction/facts";
import { erratic, played, tableOf } from "./deduction/testing/games";
import { cluedo } from "./game";

const DEALS = 500;

/** Each share must be within four standard errors of its odds, and so exact where they are 0 or 1. */
function expectOdds(deals, notes) {
  const { odds } = countDeals(notes);
  const misses = CARDS.flatMap((card) =>
    odds[card].flatMap((chance, owner) => {
      const share = deals.filter((deal) => deal[owner].includes(card)).length / deals.length;
      const error = Math.sqrt((chance * (1 - chance)) / deals.length);
      return Math.abs(share - chance) > 4 * error ? [{ card, owner, share, chance }] : [];
    }),
  );
  expect(misses).toEqual([]);
}

/** A game of `easy` bots up to its ninth suggestion. */
function midGame(seats) {
  const { events, seenBy } = played(tableOf(seats, cluedo.bots.easy), 3);
  const at = range(events.length).filter((index) => events[index].type === "suggested")[8];
  return { events: events.slice(0, at), notes: factsFrom(seenBy(1).slice(0, at), 1) };
}

describe("dealing Cluedo again", () => {
  it.each([2, 4])("matches the seat's exact odds at a table of %i", (seats) => {
    const { events, notes } = midGame(seats);
    const random = seededRandom(seats);
    const deals = range(DEALS).map(() => {
      const [dealt] = cluedo.redeal(events, 1, random);
      return [...holdersIn(dealt), cardsOf(dealt.envelope)];
    });
    expect(countDeals(notes).deals).toBeGreaterThan(20);
    expectOdds(deals, notes);
  });

  it("matches them too when the notes are too tangled for a lattice", () => {
    const { notes } = midGame(3);
    const random = seededRandom(1);
    expectOdds(
      range(DEALS).map(() => drawDeal(notes, random, 8).map(cardsIn)),
      notes,
    );
  });

  it("keeps the envelope for a seat that has seen it, and for no other", () => {
    const { events } = played(tableOf(4, erratic), 1);
    const at = events.findIndex(({ type }) => type === "accused");
    const envelopes = (seat) =>
      range(10).map(
        (seed) => cluedo.redeal(events.slice(0, at + 1), seat, seededRandom(seed))[0].envelope,
      );
    expect(envelopes(events[at].seat)).toEqual(range(10).map(() => events[0].envelope));
    expect(envelopes((events[at].seat + 1) % 4)).not.toEqual(envelopes(events[at].seat));
  });
});
