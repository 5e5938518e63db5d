import { describe, expect, it } from "vitest";
import { narratorIn } from "./narrator";
import { momentOf, playedGame } from "./testing/games";

const play = (seat, card, row, onto = null) => ({ type: "played", seat, card, row, onto });
const draw = (seat, card) => ({ type: "drew", seat, card });

// prettier-ignore
const ROUND = [
  { type: "dealt", first: 0, hands: [[15, 13, 3], [14, 12, 10]] },
  play(0, 15, 0), draw(0, 1),
  play(1, 12, 0), draw(1, 3),
  play(0, 13, 0), draw(0, 2),
  play(1, 3, 0), draw(1, 4),
  play(0, 3, 0, 13), draw(0, 9),
  play(1, 10, 0), draw(1, 5),
  play(0, 1, 0), draw(0, 6),
  play(1, 14, 1), draw(1, 7),
  play(0, 2, 0),
  { type: "scored", points: [43, 0] },
];

const say = (locale, viewer, index) => narratorIn(locale)(momentOf(ROUND, 2, viewer), index);

describe("in English", () => {
  it.each([
    [0, 0, "Round 1. You play first. Your cards: 15, 13 and 3."],
    [null, 0, "Round 1. Анна plays first."],
    [1, 1, "Анна plays 15 in their own row."],
    [0, 2, "You draw 1."],
    [1, 2, null],
    ["all", 2, "Анна draws 1."],
    [0, 3, "Boris plays 12 in your row."],
    [1, 3, "You play 12 in Анна’s row."],
    [
      0,
      9,
      "You play 3 on 13 in your row. Clack! Two stacks become one. The row now has 30 points.",
    ],
    [1, 17, "Анна plays 2 in their own row. The row now has 43 points. That is the sixth stack."],
    [0, 18, "Round 1 is over.\nАнна: 43 points, 43 in all;\nBoris: 0 points, 0 in all."],
  ])("tells viewer %s of event %i", (viewer, index, sentence) => {
    expect(say("en", viewer, index)).toBe(sentence);
  });
});

describe("in Russian", () => {
  it.each([
    [1, 0, "Раунд 1. Начинает Анна. Ваши карты: 14, 12 и 10."],
    [null, 3, "Boris кладёт 12 в ряд игрока «Анна»."],
    [0, 5, "Вы кладёте 13 в свой ряд. Теперь в ряду 40 очков."],
    [0, 7, "Boris кладёт 3 в ваш ряд. Теперь в ряду 43 очка."],
    [1, 13, "Анна кладёт 1 в свой ряд. Теперь в ряду 41 очко."],
    [0, 18, "Раунд 1 окончен.\nАнна — 43 очка, всего 43;\nBoris — 0 очков, всего 0."],
  ])("tells viewer %s of event %i", (viewer, index, sentence) => {
    expect(say("ru", viewer, index)).toBe(sentence);
  });
});

it.each([
  ["en", [1], "Boris wins with 151 points."],
  ["en", [0], "You win with 151 points."],
  ["ru", [1], "Побеждает Boris: 151 очко."],
  ["ru", [0, 1], "Анна и Boris делят победу, набрав по 151 очку."],
])("names the winners in %s: %j", (locale, winners, sentence) => {
  const moment = {
    ...momentOf([], 2, 0),
    events: [{ type: "ended", winners }],
    states: [{ context: { totals: [151, 151] } }],
  };
  expect(narratorIn(locale)(moment, 0)).toBe(sentence);
});

it.each([
  [0, "A bot wins in your place."],
  [1, "A bot wins in place of Анна."],
])("gives a stand-in its win, for viewer %i", (viewer, sentence) => {
  const { seats, ...rest } = momentOf([], 2, viewer);
  const moment = {
    ...rest,
    seats: seats.with(0, { ...seats[0], hasForfeited: true }),
    events: [{ type: "ended", winners: [0] }],
    states: [{ context: { totals: [151, 20] } }],
  };
  expect(narratorIn("en")(moment, 0)).toBe(sentence);
});

it.each(["en", "ru"])("tells a whole game in %s without looking ahead", (locale) => {
  const narrate = narratorIn(locale);
  const moment = momentOf(playedGame(4, 1), 4, 2);
  moment.events.forEach((event, index) => {
    const sentence = narrate(moment, index);
    const soFar = {
      ...moment,
      events: moment.events.slice(0, index + 1),
      states: moment.states.slice(0, index + 1),
    };
    expect(narrate(soFar, index)).toBe(sentence);
    if (event.type !== "drew") expect(sentence).toMatch(/^\p{Lu}[^{}]*\.$/u);
    expect(sentence ?? "").not.toMatch(/null|undefined|NaN|log\./);
  });
});
