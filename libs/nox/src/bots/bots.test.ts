import { range, seededRandom, selfPlay } from "@parlour/engine";
import { sightOf } from "@parlour/engine/testing";
import { describe, expect, it } from "vitest";
import { nox } from "../game";
import { given, play } from "../testing/given";
import { rating } from "./greedy";

const { beginner, easy, medium, hard } = nox.bots;

/** The events of a round that reaches these rows with seat 0 to play. Bots do not judge them. */
function sight({ rows, hand, totals = rows.map(() => 0) }) {
  const hidden = [null, null, null];
  const events = [
    { type: "scored", points: totals },
    { type: "dealt", first: 0, hands: rows.map((_, seat) => (seat === 0 ? hand : hidden)) },
    ...rows.flatMap((tops, row) =>
      tops.flatMap((card) => [
        { type: "played", seat: 1, card, row, onto: null },
        { type: "drew", seat: 1, card: null },
      ]),
    ),
  ];
  return { seat: 0, options: nox.defaults, events, legal: given({ rows, hand }).legal(0) };
}

function choices(bot, table, tries = 30) {
  const chosen = range(tries).map((seed) => bot.choose(sight(table), seededRandom(seed)));
  return [...new Map(chosen.map((command) => [JSON.stringify(command), command])).values()];
}

describe("medium", () => {
  it("rates its row's worth less the others' average, halving a row that lacks a colour", () => {
    const rate = rating(given({ rows: [[15, 14], [1, 2, 13], [9]] }).context);
    const rivals = 2;
    expect(rate(play(3, 0)) / rivals).toBe(32 - (16 + 4.5) / 2);
    expect(rate(play(3, 1, 13)) / rivals).toBe(14.5 - (6 + 4.5) / 2);
  });

  it("rates a row of six that lacks a colour as nothing", () => {
    expect(rating(given({ rows: [[], [1, 4, 9, 11, 15]] }).context)(play(2, 1))).toBeCloseTo(0);
  });

  it("makes the best play, and any of several equal ones", () => {
    expect(choices(medium, { rows: [[15, 14], [13]], hand: [3, 1, 2] })).toEqual([play(3, 0)]);
    const equal = choices(medium, { rows: [[1], [15, 14, 13], [15, 14, 13]], hand: [1, 1, 1] });
    expect(equal.map(({ row }) => row).sort()).toEqual([1, 2]);
  });

  it("ranks a sixth stack that ends the game first if it wins or shares, and last if not", () => {
    const rows = [
      [1, 2, 3, 4, 5],
      [15, 14, 13],
    ];
    const rate = (totals) => rating(given({ rows, totals }).context)(play(6, 0));
    expect([rate([130, 108]), rate([129, 108]), rate([128, 108])]).toEqual([
      Infinity,
      Infinity,
      -Infinity,
    ]);
    expect(rate([128, 107])).toBe(21 - 42);
  });
});

describe("easy", () => {
  it("picks any of its cards, and plays it where medium would", () => {
    const plays = choices(easy, { rows: [[15, 14], [11]], hand: [3, 1, 2] });
    expect(plays.sort((left, right) => left.card - right.card)).toEqual([
      play(1, 1, 11),
      play(2, 0),
      play(3, 0),
    ]);
  });
});

describe("beginner", () => {
  it("makes the best play in whichever row it looks at", () => {
    const plays = choices(beginner, { rows: [[15, 14], [11]], hand: [3, 1, 2] });
    expect(plays.sort((left, right) => left.row - right.row)).toEqual([play(3, 0), play(1, 1, 11)]);
  });
});

describe("hard", () => {
  it("takes a win that is there", () => {
    const table = {
      rows: [
        [15, 14, 13, 12, 11],
        [9, 7, 8],
      ],
      hand: [10, 11, 12],
      totals: [80, 125],
    };
    expect(choices(hard, table, 3)).toEqual([play(10, 0)]);
  });

  it("stops a rival who is about to win, where medium builds its own row", () => {
    const table = {
      rows: [[1, 2], [4, 5, 3, 7, 9], [], []],
      hand: [13, 2, 1],
      totals: [110, 125, 0, 0],
    };
    expect(choices(medium, table, 3)).toEqual([play(13, 0)]);
    for (const { row } of choices(hard, table, 3)) expect(row).toBe(1);
  });

  it("makes the same legal choice from the same seed", () => {
    const { events } = selfPlay(nox, nox.defaults, [easy, easy, easy], seededRandom(4));
    const seen = sightOf(nox, { options: nox.defaults, seats: 3 }, events.slice(0, 13), 0);
    const choice = hard.choose(seen, seededRandom(9));
    expect(seen.legal).toContainEqual(choice);
    expect(hard.choose(seen, seededRandom(9))).toEqual(choice);
  });
});
