import { foldStates, range, seededRandom, selfPlay } from "@parlour/engine";
import { randomBot } from "@parlour/engine/testing";
import { expect, it } from "vitest";
import { rating } from "../bots/greedy";
import { nox } from "../game";
import { lay, rowScore } from "../rows";
import { given, play } from "../testing/given";
import { Rollouts } from "./rollouts";
import { layOn, packTops, rowTables } from "./tops";

it("lays and scores a packed row as the rules do, and knows medium's best play in it", () => {
  const { stacks, score, worth, build, spoil } = rowTables();
  const { events } = selfPlay(nox, nox.defaults, [randomBot(), randomBot()], seededRandom(1));
  const states = foldStates(nox, { options: nox.defaults, seats: 2 }, events);
  for (const state of states.filter(({ value }) => value === "play")) {
    const { rows, turn } = state.context;
    const rate = rating(state.context);
    const plays = nox.legal(state, turn);
    const laid = ({ card, row, onto }) => lay(rows[row], card, onto);
    for (const made of plays) {
      const before = packTops(rows[made.row]);
      const after = layOn(before, made.card, made.onto);
      expect([after, stacks[after], score[after]]).toEqual([
        packTops(laid(made)),
        laid(made).length,
        rowScore(laid(made)),
      ]);
      if (laid(made).length === 6) continue;
      const alike = plays.filter(
        (other) => other.card === made.card && other.row === made.row && laid(other).length < 6,
      );
      const listed = (made.row === turn ? build : spoil)[before * 16 + made.card] & 0xffff;
      expect(worth[after] === worth[listed]).toBe(rate(made) === Math.max(...alike.map(rate)));
    }
  }
});

it("plays known hands out as medium does, to the last card", () => {
  // Seat 0 completes its colours for 42; seat 1's best answer covers the 15, leaving 28 against 6.
  const table = {
    rows: [
      [15, 14],
      [1, 2, 3],
    ],
    hands: [[13], [1]],
    deck: 0,
  };
  const outcome = (totals, first) => {
    const rollouts = new Rollouts(given({ ...table, totals }).context, seededRandom(1));
    rollouts.guess();
    return [...rollouts.playOut(first)];
  };
  expect(outcome([122, 143])).toEqual([1, 0]);
  expect(outcome([122, 144])).toEqual([0.5, 0.5]);
  expect(outcome([122, 143], play(13, 1))).toEqual([0, 1]);
});

it("guesses a hidden card as often as its copies are still unseen", () => {
  // The last card of the game wins for seat 1 only if it is orange.
  const { context } = given({
    rows: [[], [15, 14]],
    hands: [[], [null]],
    deck: 0,
    turn: 1,
    totals: [10, 0],
    options: { roundLimit: true },
    rounds: [[10, 0]],
  });
  const rollouts = new Rollouts(context, seededRandom(1));
  const wins = range(20_000).filter(() => {
    rollouts.guess();
    return rollouts.playOut()[1] === 1;
  });
  expect(Math.abs(wins.length / 20_000 - 30 / 88)).toBeLessThan(0.015);
});
