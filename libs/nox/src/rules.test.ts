import { seededRandom } from "@parlour/engine";
import { Scenario } from "@parlour/engine/testing";
import { describe, expect, it } from "vitest";
import { colourOf, deckWithout, NUMBERS } from "./cards";
import { beforeTheDeal } from "./round";
import { NOX_DEFAULTS, noxRules } from "./rules";
import { given, play, tops } from "./testing/given";

const FIVE_STACKS = [15, 14, 13, 12, 11];
const typesOf = ({ events }) => events.map(({ type }) => type);

describe("the cards", () => {
  it("are the numbers 1 to 15, six of each", () => {
    expect(deckWithout([])).toEqual(NUMBERS.flatMap((card) => Array(6).fill(card)));
    expect(deckWithout([])).toHaveLength(90);
  });

  it("have the colour that their number fixes", () => {
    expect(NUMBERS.map((card) => colourOf(card)[0]).join("")).toBe("bgobgogobobgogb");
  });
});

describe("the deal", () => {
  const table = Scenario.given(
    noxRules,
    "deal",
    beforeTheDeal({ options: NOX_DEFAULTS, seats: 3 }),
  );
  const dealt = (hands, first = 0) => ({ type: "dealt", first, hands });

  it("gives everyone three cards and an empty row, and seat 0 starts", () => {
    const { context } = table.after(noxRules.follow(table.state, seededRandom(1)));
    expect(context.hands.map((hand) => hand.length)).toEqual([3, 3, 3]);
    expect(context).toMatchObject({ rows: [[], [], []], deck: 81, turn: 0 });
  });

  it("is refused with a short hand, a missing hand, a seventh copy or another starter", () => {
    const three = [7, 7, 7];
    expect(table.violation(dealt([three, three, [1, 2, 3]]))).toBeUndefined();
    expect(table.violation(dealt([three, three, [1, 2]]))).toBe("bad-deal");
    expect(table.violation(dealt([three, three]))).toBe("bad-deal");
    expect(table.violation(dealt([three, three, [1, 2, 7]]))).toBe("bad-deal");
    expect(table.violation(dealt([three, three, [1, 2, 3]], 1))).toBe("bad-deal");
  });

  it("starts each later round one seat further on, with the rows cleared", () => {
    const next = (rounds) =>
      given({ rows: [FIVE_STACKS, [], []], hand: [10], rounds }).when(0, play(10, 0)).context;
    expect(next([])).toMatchObject({ turn: 1, rows: [[], [], []], deck: 81 });
    expect(next([[0, 0, 0]]).turn).toBe(2);
    expect(next(Array(2).fill([0, 0, 0])).turn).toBe(0);
  });
});

describe("a play", () => {
  it("starts a stack in any row, then draws and passes the turn on", () => {
    const table = given({ rows: [[], [9], []], hand: [3, 1, 2] }).when(0, play(3, 1));
    expect(tops(table, 1)).toEqual([9, 3]);
    expect(typesOf(table)).toEqual(["played", "drew"]);
    expect(table.context.hands[0]).toEqual([1, 2, table.events[1].card]);
    expect(table.context.turn).toBe(1);
  });

  it("passes the turn from the last seat to seat 0", () => {
    expect(given({ rows: [[], [], []], turn: 2 }).when(2, play(4, 0)).context.turn).toBe(0);
  });

  it("covers a stack of its own colour, whatever the number", () => {
    const table = given({ rows: [[13, 9], []] }).when(0, play(3, 0, 13));
    expect(table.context.rows[0]).toEqual([[13, 3], [9]]);
  });

  it("spends only one of two equal cards", () => {
    const table = given({ rows: [[], []], hand: [7, 7, 1], deck: 0 }).when(0, play(7, 0));
    expect(table.context.hands[0]).toEqual([7, 1]);
  });

  it.each([
    ["other-colour", 0, play(2, 0, 13)],
    ["no-such-stack", 0, play(3, 0, 10)],
    ["no-such-row", 0, play(3, 2)],
    ["card-not-held", 0, play(15, 0)],
    ["out-of-turn", 1, play(4, 0)],
  ])("is refused as %s", (code, seat, command) => {
    expect(given({ rows: [[13, 9], []] }).refusal(seat, command)).toBe(code);
  });

  it("cannot cover a buried card", () => {
    const table = given({ rows: [[13], []] }).when(0, play(3, 0, 13));
    expect(table.refusal(1, play(6, 0, 13))).toBe("no-such-stack");
  });
});

describe("a merge", () => {
  it("joins two stacks that show one number, with the played card on top", () => {
    const table = given({ rows: [[3, 10, 7], []] }).when(0, play(3, 0, 10));
    expect(table.context.rows[0]).toEqual([[3, 10, 3], [7]]);
  });

  it("takes the place of the stack that showed the number first", () => {
    expect(tops(given({ rows: [[10, 7, 3], []] }).when(0, play(3, 0, 10)), 0)).toEqual([7, 3]);
  });

  it("only gets rid of a card that is laid beside its twin, or on it", () => {
    const table = given({ rows: [[3, 7], []], hand: [7] });
    expect(table.when(0, play(7, 0)).context.rows[0]).toEqual([[3], [7, 7]]);
    expect(table.when(0, play(7, 0, 7)).context.rows[0]).toEqual([[3], [7, 7]]);
  });

  it("comes before the stacks are counted, so a twin is no sixth stack", () => {
    const table = given({ rows: [FIVE_STACKS, []], hand: [11] }).when(0, play(11, 0));
    expect(typesOf(table)).toEqual(["played", "drew"]);
  });
});

describe("the end of a round", () => {
  const points = (table) => table.events.find(({ type }) => type === "scored").points;

  it("comes with a sixth stack, and nobody draws", () => {
    const table = given({ rows: [FIVE_STACKS, [1, 2, 3]], hand: [10] }).when(0, play(10, 0));
    expect(typesOf(table)).toEqual(["played", "scored", "dealt"]);
    expect(points(table)).toEqual([75, 6]);
  });

  it("scores nothing for a row without all three colours, the row of six too", () => {
    const table = given({ rows: [[15, 14], [1, 4, 9, 11, 15], []] }).when(0, play(2, 1));
    expect(points(table)).toEqual([0, 0, 0]);
  });

  it("waits, once the deck is out, until the hands are empty", () => {
    const table = given({ rows: [[1, 2], []], hands: [[3], [4]], deck: 0 }).when(0, play(3, 0));
    expect(typesOf(table)).toEqual(["played"]);
    expect(points(table.when(1, play(4, 1)))).toEqual([6, 0]);
  });

  it("leaves the rows on the table until the next deal", () => {
    const table = given({ rows: [FIVE_STACKS, []], hand: [10] }).after(
      { type: "played", seat: 0, card: 10, row: 0, onto: null },
      { type: "scored", points: [75, 0] },
    );
    expect(tops(table, 0)).toEqual([...FIVE_STACKS, 10]);
  });
});

describe("the end of the game", () => {
  const lastEvent = (table) =>
    given({ rows: [FIVE_STACKS, [1, 2, 3]], hand: [10], ...table })
      .when(0, play(10, 0))
      .events.at(-1);

  it("comes when a total reaches 150, and not at 149", () => {
    expect(lastEvent({ totals: [74, 0] }).type).toBe("dealt");
    expect(lastEvent({ totals: [75, 0] })).toEqual({ type: "ended", winners: [0] });
  });

  it("goes to the highest total, whoever ended the round", () => {
    expect(lastEvent({ totals: [75, 145] }).winners).toEqual([1]);
  });

  it("is shared by equal totals", () => {
    expect(lastEvent({ totals: [75, 144] }).winners).toEqual([0, 1]);
  });

  it("comes after as many rounds as there are players, only with the round limit", () => {
    const options = { roundLimit: true };
    expect(lastEvent({ rounds: [[0, 0]] }).type).toBe("dealt");
    expect(lastEvent({ options }).type).toBe("dealt");
    expect(lastEvent({ options, rounds: [[0, 0]] })).toEqual({ type: "ended", winners: [0] });
    expect(lastEvent({ options, totals: [75, 0] }).type).toBe("ended");
  });
});

describe("who sees what", () => {
  const { state } = given({ rows: [[], []] });
  const seenBy = (event) => [0, 1, null].map((viewer) => noxRules.redact(state, event, viewer));

  it("shows a hand and a drawn card to their owner alone", () => {
    const hidden = [null, null, null];
    const dealt = seenBy({
      type: "dealt",
      first: 0,
      hands: [
        [1, 2, 3],
        [4, 5, 6],
      ],
    });
    expect(dealt.map(({ hands }) => hands)).toEqual([
      [[1, 2, 3], hidden],
      [hidden, [4, 5, 6]],
      [hidden, hidden],
    ]);
    const drew = seenBy({ type: "drew", seat: 1, card: 9 });
    expect(drew.map(({ card }) => card)).toEqual([null, 9, null]);
  });

  it("shows everyone a play, and no field that it does not know", () => {
    const played = { type: "played", seat: 0, card: 3, row: 1, onto: null };
    expect(seenBy({ ...played, hand: [1, 2] })).toEqual([played, played, played]);
  });
});
