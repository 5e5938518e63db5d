import { expect, it } from "vitest";
import { keysIn } from "./key-text";
import { en } from "./messages/en";
import { ru } from "./messages/ru";

const KEY = "7K2QD-M9X4T-0B8ZR-HW3NC-5FJ6A";
const PLAIN = KEY.replaceAll("-", "");
const saved = ({ key }) =>
  key.file
    .replace("{name}", "Maria 12345")
    .replace("{key}", KEY)
    .replace("{address}", "http://192.168.1.20:31000/me");

it.each([
  ["as it was shown", KEY],
  ["in small letters, with no dashes", PLAIN.toLowerCase()],
  ["with spaces, quotes and a mark of byte order", `\uFEFF «${KEY.replaceAll("-", " \u00a0")}» `],
  [
    "with long dashes and hidden characters",
    KEY.replaceAll("-", "–").replace("X", "X\u200b\u00ad"),
  ],
  ["broken across lines", KEY.replace("X", "X\r\n")],
  ["spelled out", Array.from(PLAIN).join(" ")],
  ["in wide letters", KEY.replace("7K", "７Ｋ")],
  ["in a sentence", `Hello, here is my Parlour key: ${KEY}. Don't lose it!`],
  ["in a Russian sentence", `Держи, вот мой ключ ${KEY}, не теряй`],
  ["at the end of a link", `https://example.org/me#${KEY}`],
  ["in the saved file", saved(en)],
  ["in the saved file in Russian", saved(ru)],
  ["with Russian letters that look the same", "7К2QD-М9Х4Т-0В8ZR-НWЗNС-5FJ6А"],
  ["typed with the Russian layout on", "7л2йв-ь9ч4е-0и8як-рц3тс-5ао6ф"],
])("finds a key %s", (_, text) => {
  expect(keysIn(text)[0]).toBe(PLAIN);
});

it("offers every reading where a word may be a group, or there are two keys", () => {
  expect(keysIn(`12345 ${KEY} again`)).toContain(PLAIN);
  expect(keysIn(`old: 11111-22222-33333-44444-55555, new: ${KEY}`)).toContain(PLAIN);
});

it.each([
  [" \n", { fault: "empty" }],
  [KEY.slice(0, -1), { fault: "length", count: 24 }],
  [`${KEY}7`, { fault: "length", count: 26 }],
  [KEY.replace("X", "Ж"), { fault: "letter", letter: "Ж" }],
  ["I am sure that I wrote it down somewhere in the kitchen", { fault: "none" }],
  ["http://example.org/device?table=abc#Zm9v_YmFy", { fault: "link" }],
])("says what is wrong with %j", (text, fault) => {
  expect(keysIn(text)).toEqual(fault);
});
