import { seededRandom, selfPlay, sum, Timeline } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { nox } from "../game";
import { given, play } from "../testing/given";
import { reviewNox } from "./review";
import { winChances, winChancesAfter } from "./win-chances";

const options = { roundLimit: true };
const seats = [{ name: "Ann" }, { name: "Bob" }];
const { events, state } = selfPlay(nox, options, [nox.bots.easy, nox.bots.easy], seededRandom(3));

describe("the chances of winning", () => {
  it("favour the higher total and the better row", () => {
    const chances = (table) =>
      winChances(
        given({ hands: Array(2).fill([null, null, null]), ...table }).state,
        seededRandom(1),
        500,
      );
    expect(chances({ rows: [[], []], totals: [40, 120] })[1]).toBeGreaterThan(0.9);
    expect(chances({ rows: [[15, 14, 13, 12, 11], []], totals: [100, 100] })[0]).toBeGreaterThan(
      0.8,
    );
  });

  it("are certain after a play that ends the game", () => {
    const { context } = given({ rows: [[15, 14, 13, 12, 11], []], hand: [10], totals: [75, 149] });
    expect(winChancesAfter(context, play(10, 0), seededRandom(1), 10)).toEqual([1, 0]);
  });
});

describe("a review", () => {
  const progress = [];
  const review = reviewNox({ options, seats, events }, (done) => progress.push(done));

  it("plots from even chances to the result, with a point after every play", () => {
    const result = [0, 1].map((seat) => (nox.winners(state).includes(seat) ? 1 : 0));
    expect(review.chances[0]).toEqual({ at: 0, bySeat: [0.5, 0.5] });
    expect(review.chances.at(-1)).toEqual({ at: events.length, bySeat: result });
    for (const { bySeat } of review.chances) expect(sum(bySeat)).toBeCloseTo(1, 9);
    const afterPlays = events.flatMap(({ type }, index) => (type === "played" ? [index + 1] : []));
    expect(review.chances.map(({ at }) => at)).toEqual(expect.arrayContaining(afterPlays));
  });

  it("picks the five plays that moved the plot most, in order", () => {
    const swings = review.chances
      .map(({ at, bySeat }, index) => ({
        event: at - 1,
        swing: Math.abs(bySeat[0] - review.chances[index - 1]?.bySeat[0]),
      }))
      .filter(({ event }) => events[event]?.type === "played")
      .sort((left, right) => right.swing - left.swing);
    const expected = swings
      .slice(0, 5)
      .map(({ event }) => event)
      .sort((left, right) => left - right);
    expect(review.turningPoints.map(({ event }) => event)).toEqual(expected);
  });

  it("sets each beside a play that the seat could have made", () => {
    const { states } = new Timeline(nox, { options, seats: 2 }, events).seenBy("all");
    for (const { event, seat, play: made, hard } of review.turningPoints) {
      expect(events[event]).toEqual({ type: "played", seat, ...made });
      expect(nox.legal(states[event], seat)).toContainEqual({ type: "play", ...hard.play });
      expect(hard.agrees).toBe(JSON.stringify(hard.play) === JSON.stringify(made));
    }
  });

  it("finds each seat a play of its own that hard would have bettered", () => {
    review.own.forEach(({ worst }, seat) => {
      expect(events[worst.event]).toEqual({ type: "played", seat, ...worst.play });
      expect(worst.hard.after[seat]).toBeGreaterThan(worst.after[seat]);
    });
  });

  it("counts neither a stand-in's plays nor those from before a branch as a person's", () => {
    const marked = events.slice(0, 9).with(7, { ...events[7], standIn: true });
    const branch = { at: 3, seat: 1, cards: "same" };
    expect(reviewNox({ options, seats, events: marked, branch }).own).toMatchObject([
      { turns: 1, standInTurns: 0 },
      { turns: 2, standInTurns: 1 },
    ]);
  });

  it("reports progress that rises to 1", () => {
    expect(progress.length).toBeGreaterThan(10);
    expect(progress).toEqual(progress.toSorted((left, right) => left - right));
    expect(progress.at(-1)).toBe(1);
  });

  it.each([1, 2, 3, 6])(
    "of the first %i events repeats the whole game's plot that far",
    (length) => {
      const { chances } = reviewNox({ options, seats, events: events.slice(0, length) });
      expect(chances.at(-1).at).toBe(length);
      expect(chances.slice(0, -1)).toEqual(review.chances.slice(0, chances.length - 1));
    },
  );

  it("finds no turning point in a game that was never in doubt", () => {
    const lead = [
      {
        type: "dealt",
        first: 0,
        hands: [
          [15, 13, 11],
          [14, 12, 10],
        ],
      },
    ];
    const turn = (seat, card, drawn) => [
      { type: "played", seat, card, row: 0, onto: null },
      { type: "drew", seat, card: drawn },
    ];
    lead.push(...[15, 14, 13, 12, 11].flatMap((card, index) => turn(index % 2, card, 1)));
    lead.push(turn(1, 10, 1)[0], { type: "scored", points: [75, 0] });
    lead.push({
      type: "dealt",
      first: 1,
      hands: [
        [1, 2, 3],
        [4, 5, 6],
      ],
    });
    lead.push(...turn(1, 4, 7), ...turn(0, 1, 7), ...turn(1, 5, 7));
    const { turningPoints } = reviewNox({ options, seats, events: lead });
    expect(turningPoints.filter(({ round }) => round === 1)).toEqual([]);
  });
});
