import { cluedo } from "@parlour/cluedo";
import { seededRandom, selfPlay, Timeline } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import {
  accuses,
  ends,
  enters,
  momentAfter,
  passes,
  rolls,
  shows,
  suggests,
} from "../testing/game";
import { narratorIn } from "./narrator";

const asked = suggests(0, "mustard", "wrench", "conservatory");
const bobsTurn = [...enters(0, "hall"), ends(0)];
const glass = rolls(0, [1, 5]);
const clue = (id) => ({ type: "clueDrawn", seat: 0, clue: id });
const walk = (steps) => [rolls(0), { type: "moved", seat: 0, path: Array(steps).fill([23, 7]) }];
const allWrong = [0, 1, 2].map((seat) => accuses(seat, "green", "revolver", "kitchen"));

describe.each([
  [
    "the deal",
    [],
    1,
    "The cards are dealt, and three lie in the envelope. You hold Mrs White, Reverend Green, the dagger, the wrench, the billiard room and the library.",
    "Карты розданы, три лежат в конверте. У вас на руках миссис Уайт, отец Грин, кинжал, гаечный ключ, бильярдная и библиотека.",
  ],
  [
    "a woman's roll",
    [rolls(0)],
    null,
    "Miss Scarlett (Аня) rolled 7: 3 and 4.",
    "Мисс Скарлетт (Аня) бросила кубики: выпало 7 (3 и 4).",
  ],
  [
    "a man's roll",
    [...bobsTurn, rolls(1)],
    null,
    "Colonel Mustard (Bob) rolled 7: 3 and 4.",
    "Полковник Мастард (Bob) бросил кубики: выпало 7 (3 и 4).",
  ],
  [
    "your roll of the glass",
    [glass],
    0,
    "You rolled 6: the magnifying glass and 5.",
    "Вы бросили кубики: выпало 6 (лупа и 5).",
  ],
  [
    "an open clue",
    [glass, clue("anyRoom")],
    1,
    "Miss Scarlett (Аня) drew a clue: name any room.",
    "Мисс Скарлетт (Аня) вытянула улику: можно назвать любую комнату.",
  ],
  [
    "a clue that nobody holds",
    [glass, clue("rope"), { type: "revealed", card: "rope", holder: null }],
    null,
    "Nobody holds this card, so it is in the envelope: the rope.",
    "Карты «Верёвка» нет ни у кого, значит, она в конверте.",
  ],
  [
    "one step",
    walk(1),
    null,
    "Miss Scarlett (Аня) walked 1 step along the corridor.",
    "Мисс Скарлетт (Аня) прошла 1 шаг по коридору.",
  ],
  [
    "four steps",
    walk(4),
    0,
    "You walked 4 steps along the corridor.",
    "Вы прошли 4 шага по коридору.",
  ],
  [
    "eleven steps",
    walk(11),
    0,
    "You walked 11 steps along the corridor.",
    "Вы прошли 11 шагов по коридору.",
  ],
  [
    "no step",
    walk(0),
    null,
    "Miss Scarlett (Аня) could not take a step.",
    "Мисс Скарлетт (Аня) не смогла сделать ни шагу.",
  ],
  [
    "entering",
    [...bobsTurn, ...enters(1, "kitchen")],
    null,
    "Colonel Mustard (Bob) entered the kitchen.",
    "Полковник Мастард (Bob) вошёл на кухню.",
  ],
  [
    "a suggestion",
    asked,
    null,
    "Miss Scarlett (Аня) suggested: Colonel Mustard, in the conservatory, with the wrench.",
    "Мисс Скарлетт (Аня) выдвинула версию: полковник Мастард, в зимнем саду, гаечным ключом.",
  ],
  [
    "a card shown to you",
    [...asked, shows(1, "wrench")],
    0,
    "Colonel Mustard (Bob) showed you a card: the wrench.",
    "Полковник Мастард (Bob) показал вам карту «Гаечный ключ».",
  ],
  [
    "showing a suspect's card to a suspect",
    [...suggests(0, "white", "rope", "hall"), shows(1, "white")],
    1,
    "You showed Miss Scarlett (Аня) a card: Mrs White.",
    "Вы показали карту «Миссис Уайт» в ответ на версию мисс Скарлетт (Аня).",
  ],
  [
    "a card shown to another",
    [...bobsTurn, ...suggests(1, "plum", "pipe", "hall"), shows(2, "pipe")],
    0,
    "Mrs Peacock (Cy) showed Colonel Mustard (Bob) a card.",
    "Миссис Пикок (Cy) показала одну из трёх карт в ответ на версию полковника Мастарда (Bob).",
  ],
  [
    "a pass",
    [...suggests(0, "plum", "rope", "hall"), passes(1)],
    null,
    "Colonel Mustard (Bob) had none of these cards.",
    "У полковника Мастарда (Bob) нет ни одной из этих карт.",
  ],
  [
    "the last pass",
    [...suggests(0, "plum", "rope", "hall"), passes(1), passes(2)],
    2,
    "You had none of these cards. Nobody could refute it.",
    "У вас нет ни одной из этих карт. Версию никто не опроверг.",
  ],
  [
    "your wrong accusation",
    allWrong.slice(0, 1),
    0,
    "You accused: Reverend Green, in the kitchen, with the revolver. Wrong: no more turns for you. In the envelope: Professor Plum, in the hall, with the rope.",
    "Вы предъявили обвинение: отец Грин, на кухне, из револьвера. Ошибка: больше вы не ходите. Разгадка в конверте: профессор Плам, в холле, верёвкой.",
  ],
  [
    "another's wrong accusation",
    allWrong.slice(0, 1),
    1,
    "Miss Scarlett (Аня) accused: Reverend Green, in the kitchen, with the revolver. Wrong: no more turns for her.",
    "Мисс Скарлетт (Аня) предъявила обвинение: отец Грин, на кухне, из револьвера. Ошибка: больше она не ходит.",
  ],
  [
    "a win",
    [accuses(0, "plum", "rope", "hall"), { type: "ended", winners: [0] }],
    null,
    "Miss Scarlett (Аня) solved the murder.",
    "Мисс Скарлетт (Аня) раскрыла убийство.",
  ],
  [
    "no winner",
    [...allWrong, { type: "ended", winners: [] }],
    null,
    "Everyone accused wrongly, so nobody wins.",
    "Все обвинения оказались ошибочными, победителя нет.",
  ],
])("%s", (_, events, viewer, en, ru) => {
  const moment = momentAfter(events, viewer);
  it("in English", () => expect(narratorIn("en")(moment, events.length)).toBe(en));
  it("in Russian", () => expect(narratorIn("ru")(moment, events.length)).toBe(ru));
});

it("leaves a name that looks like a message as it is", () => {
  const seats = ["{who} <b>'", "B", "C"].map((name) => ({ name }));
  expect(narratorIn("en")({ ...momentAfter([rolls(0)], null), seats }, 1)).toBe(
    "Miss Scarlett ({who} <b>') rolled 7: 3 and 4.",
  );
});

it.each([
  ["en", 6],
  ["ru", 6],
  ["en", 2],
  ["ru", 2],
])("tells a whole game in %s, for %i, from every side, reading no later event", (locale, size) => {
  const setup = { options: cluedo.defaults, seats: size };
  const played = selfPlay(
    cluedo,
    setup.options,
    Array(size).fill(cluedo.bots.medium),
    seededRandom(4),
  );
  const timeline = new Timeline(cluedo, setup, played.events);
  const seats = [..."ABCDEF".slice(0, size)].map((name) => ({ name }));
  for (const viewer of [0, size / 2, null, "all"]) {
    const { events, states } = timeline.seenBy(viewer);
    events.forEach((event, index) => {
      const sofar = { events: events.slice(0, index + 1), states: states.slice(0, index + 2) };
      const line = narratorIn(locale)({ ...sofar, viewer, seats }, index);
      if (event.type === "turnEnded") expect(line).toBeNull();
      else expect(line).toMatch(/^\p{Lu}[^{}]* [^{}]*[.!]$/u);
    });
  }
});
