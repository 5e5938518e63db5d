import { explain } from "@parlour/cluedo";
import { expect, it } from "vitest";
import { DEAL, ends, enters, momentAfter, NAMES, passes, shows, suggests } from "../testing/game";
import { conclusionText, reasonText } from "./sentences";
import { wordingFor } from "./wording";

const wordsFor = (locale, you) => wordingFor(locale, { suspects: DEAL.pawns, names: NAMES, you });

it.each([
  [
    "en",
    0,
    [
      "You were dealt Miss Scarlett.",
      "You were dealt the kitchen.",
      "Mrs Peacock (Cy) showed Colonel Mustard (Bob) one of these: Miss Scarlett, the lead pipe and the kitchen.",
      "So Mrs Peacock (Cy) must hold the lead pipe.",
    ],
  ],
  [
    "ru",
    null,
    [
      "Мисс Скарлетт (Аня) получила при раздаче карту «Мисс Скарлетт».",
      "Мисс Скарлетт (Аня) получила при раздаче карту «Кухня».",
      "Миссис Пикок (Cy) показала одну из трёх карт в ответ на версию полковника Мастарда (Bob): мисс Скарлетт, свинцовая труба и кухня.",
      "Значит, карта «Свинцовая труба» у миссис Пикок (Cy).",
    ],
  ],
])("explains a deduction in %s, with seat %s as the listener", (locale, you, sentences) => {
  const words = wordsFor(locale, you);
  const { events } = momentAfter(
    [
      ...enters(0, "hall"),
      ends(0),
      ...suggests(1, "scarlett", "pipe", "kitchen"),
      shows(2, "pipe"),
    ],
    0,
  );
  const { reasons } = explain(events, 0, "pipe", 2);
  expect([
    ...reasons.map((reason) => reasonText(words, reason)),
    conclusionText(words, "pipe", 2, true),
  ]).toEqual(sentences);
});

it("explains the envelope by who passed", () => {
  const words = wordsFor("en", 0);
  const { events } = momentAfter([...suggests(0, "plum", "rope", "hall"), passes(1), passes(2)], 0);
  expect(explain(events, 0, "rope", 3).reasons.map((reason) => reasonText(words, reason))).toEqual([
    "You were not dealt the rope.",
    "Colonel Mustard (Bob) had none of these: Professor Plum, the rope and the hall.",
    "Mrs Peacock (Cy) had none of these: Professor Plum, the rope and the hall.",
  ]);
  expect(conclusionText(words, "rope", 3, true)).toBe("So the rope must be in the envelope.");
});

it("never rounds a doubt to a certainty", () => {
  expect([0.001, 0.334, 0.999].map(wordsFor("en", 0).percent)).toEqual(["1%", "33%", "99%"]);
});
