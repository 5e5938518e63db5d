import { readFileSync } from "node:fs";
import { pick, range, seededRandom, shuffled } from "@parlour/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CARDS, handSizes, ROOMS, SUSPECTS, WEAPONS, type Card } from "../cards";
import { cluedo } from "../game";
import { countDeals, firstContradiction, isPossible, solutionsOf } from "./count";
import { factsFrom, type Fact, type Notes } from "./facts";
import { holdingsOf } from "./holdings";
import { latticeOf, tallyLattice } from "./lattice";
import { looseCards } from "./loose-cards";
import { searchDeal } from "./search";
import { tallySieve } from "./sieve";
import { everyDeal, holds } from "./testing/brute-force";
import { erratic, played, tableOf } from "./testing/games";

const example = (name: string) =>
  readFileSync(new URL(`../../../../fixtures/examples/${name}`, import.meta.url), "utf8");

/** Twelve cards placed, and facts about the other nine of which a few are false. */
function smallNotes(seed: number): Notes {
  const random = seededRandom(seed);
  const sizes = shuffled(handSizes(3 + random(4)), random);
  const anyTriple = (): Card[] =>
    [SUSPECTS, WEAPONS, ROOMS].map((kind) => pick<Card>(kind, random));
  const envelope = anyTriple();
  const deck = shuffled(
    CARDS.filter((card) => !envelope.includes(card)),
    random,
  );
  const placed = shuffled(deck, random).slice(0, 12);
  const loose = CARDS.filter((card) => !placed.includes(card));
  const deal = [...sizes.map((size) => deck.splice(0, size)), envelope];

  const facts: Fact[] = sizes.map((_, seat) => ({
    seat,
    has: placed.filter((card) => deal[seat]?.includes(card)),
  }));
  for (let left = random(16); left > 0; left--) {
    const seat = random(sizes.length);
    const cards = shuffled(random(3) ? loose : CARDS, random).slice(0, 1 + random(5));
    const wrong = [SUSPECTS, WEAPONS, ROOMS].map((kind) =>
      pick(
        loose.filter((card) => kind.some((other) => other === card)),
        random,
      ),
    );
    const fact = pick<Fact>(
      [
        { seat, lacks: cards },
        { seat, hasOneOf: cards },
        { seat, hasOneOf: cards },
        { notSolution: wrong },
      ],
      random,
    );
    if (holds(fact, deal) || random(4) === 0) facts.push(fact);
  }
  return { handSizes: sizes, facts };
}

function onSmallNotes(check: (notes: Notes) => void) {
  fc.assert(fc.property(fc.nat().map(smallNotes), check), { seed: 1949, numRuns: 150 });
}

describe("counting deals", () => {
  it("agrees with brute force on the deals, odds, solutions and first contradiction", () => {
    const verdicts = new Set<boolean>();
    onSmallNotes((notes) => {
      const all = everyDeal(notes);
      const { deals, odds } = countDeals(notes);
      verdicts.add(deals > 0);
      expect(deals).toBe(all.length);
      expect(isPossible(holdingsOf(notes))).toBe(all.length > 0);
      const envelopes = new Set(all.map((deal) => String(deal.at(-1))));
      expect([...solutionsOf(holdingsOf(notes))]).toHaveLength(envelopes.size);

      if (all.length === 0) {
        const first = firstContradiction(notes);
        const upTo = (end: number) => everyDeal({ ...notes, facts: notes.facts.slice(0, end) });
        expect([upTo(first).length > 0, upTo(first + 1).length]).toEqual([true, 0]);
        expect(odds).toBeUndefined();
        return;
      }
      for (const card of CARDS) {
        const shares = range(notes.handSizes.length + 1).map(
          (owner) => all.filter((deal) => deal[owner]?.includes(card)).length / all.length,
        );
        expect(odds?.[card]).toEqual(shares);
      }
    });
    expect(verdicts.size).toBe(2);
  });

  it("gets the same from the sieve as from the lattice", () => {
    onSmallNotes((notes) => {
      const loose = looseCards(holdingsOf(notes));
      const lattice = loose && latticeOf(loose, Infinity);
      if (loose && lattice) expect(tallySieve(loose)).toEqual(tallyLattice(lattice));
    });
  });

  it("keeps the sieve exact where its terms pass 2^53", () => {
    const loose = looseCards(holdingsOf({ handSizes: handSizes(6), facts: [] }));
    const tally = loose && tallySieve(loose);
    // 324 envelopes, times 18! / 3!^6 ways to deal the rest.
    const deals = 324 * 137_225_088_000;
    expect(tally?.deals).toBe(deals);
    expect(new Set(tally?.holding.map((owners) => owners[6]))).toEqual(
      new Set([deals / 6, deals / 9]),
    );
  });

  it("gives the known answers", () => {
    for (const line of example("notebooks.jsonl").trim().split("\n")) {
      const { name, notes, answer } = JSON.parse(line);
      const { deals, odds } = countDeals(notes);
      expect(deals, name).toBe(answer.deals);
      for (const card of CARDS) {
        const close = answer.odds[card].map((chance: number) => expect.closeTo(chance, 10));
        expect(odds?.[card], name).toEqual(close);
      }
    }
    expect(countDeals(JSON.parse(example("slow-notebook.json"))).deals).toBe(7_853_496);
  });

  it("settles by the sieve what the search gives up on", () => {
    const random = seededRandom(3);
    const facts = range(1000).map((index) => ({
      seat: index % 6,
      hasOneOf: shuffled(CARDS.slice(0, 20), random).slice(0, 13),
    }));
    const notes = { handSizes: handSizes(6), facts };
    expect(searchDeal(holdingsOf(notes), 3000)).toBe("gave-up");
    expect(isPossible(holdingsOf(notes))).toBe(countDeals(notes).deals > 0);
  });

  it("finds no deal for one of no cards", () => {
    const notes = {
      handSizes: [6, 6, 6],
      facts: [
        { seat: 0, lacks: [] },
        { seat: 1, hasOneOf: [] },
      ],
    };
    expect(countDeals(notes)).toEqual({ deals: 0 });
    expect(firstContradiction(notes)).toBe(1);
  });

  it.each([3, 4, 5, 6])("never rules out the true deal at a table of %i", (seats) => {
    for (const [seed, bot] of [erratic, erratic, cluedo.bots.easy].entries()) {
      const { events, deal, seenBy } = played(tableOf(seats, bot), seed);
      for (const viewer of [null, ...range(seats)]) {
        const seen = seenBy(viewer);
        expect(factsFrom(seen, viewer).facts.filter((fact) => !holds(fact, deal))).toEqual([]);
        for (const part of [0.25, 0.5, 1]) {
          const { odds } = countDeals(
            factsFrom(seen.slice(0, Math.ceil(part * events.length)), viewer),
          );
          const ruledOut = deal.flatMap((hand, owner) =>
            hand.filter((card) => !odds?.[card][owner]),
          );
          expect(ruledOut).toEqual([]);
        }
      }
    }
  });
});
