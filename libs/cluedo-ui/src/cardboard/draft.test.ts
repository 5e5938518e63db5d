import { cardboardEvidence, explainFrom } from "@parlour/cluedo";
import { expect, it } from "vitest";
import { conclusionText, reasonText } from "../words/sentences";
import {
  draftAfter,
  draftOf,
  entryOf,
  isHalfMade,
  NEW_TURN,
  withAnswerer,
  withCard,
} from "./draft";
import { newSeating, withFaceUp, withPawn, withPlayer, withPlayerCount } from "./seating";
import { clashText, wordsFor } from "./words";

const hand = ["green", "dagger", "kitchen", "hall", "study"];
const GAME = {
  ...withPlayer(newSeating(undefined), 1, { name: "Bob" }),
  hand,
  entries: [],
  marks: {},
};
const picked = (seat, ...cards) => cards.reduce(withCard, { ...NEW_TURN, seat });

it("ends a turn with its answerer, unless you saw one of several cards", () => {
  const answer = (draft, answerer) => withAnswerer(GAME, draft, answerer);
  expect(answer(picked(1, "plum", "rope", "hall"), 2).entry).toMatchObject({ card: null });
  expect(answer(picked(1, "plum", "rope", "hall"), 0).entry).toMatchObject({ card: "hall" });
  expect(answer(picked(1, "green", "rope", "hall"), 0).draft.step).toBe("shown");
  expect(answer(picked(0, "plum", "rope", "lounge"), 1).draft.step).toBe("shown");
  expect(answer(picked(0, "plum", "rope", "lounge"), null).entry).toMatchObject({ answerer: null });
});

it("forgets the card shown when a change takes it away, and lets nobody answer themselves", () => {
  const entry = entryOf(GAME, {
    ...picked(0, "plum", "rope", "lounge"),
    answerer: 1,
    shown: "rope",
  });
  const draft = draftOf(entry, 1);
  expect(entryOf(GAME, draft)).toEqual(entry);
  expect(entryOf(GAME, withCard(draft, "pipe"))).toMatchObject({ weapon: "pipe", card: null });
  expect(entryOf(GAME, { ...draft, seat: 1 })).toBeUndefined();
});

it("asks for the spare after your unanswered suggestion in a game for two", () => {
  const { entry } = withAnswerer(GAME, picked(0, "plum", "rope", "lounge"), null);
  expect(draftAfter({ ...GAME, ...withPlayerCount(GAME, 2) }, entry).type).toBe("spare");
  expect(draftAfter(GAME, entry)).toBe(NEW_TURN);
});

it("keeps the pawns apart", () => {
  const { players } = withPlayerCount(withPawn(withPawn(GAME, 0, "white"), 1, "peacock"), 6);
  expect(players.map(({ suspect }) => suspect).join()).toBe(
    "white,peacock,scarlett,green,mustard,plum",
  );
});

it.each([
  ["en", ["The knife lies face up."], "So Bob cannot hold the knife."],
  [
    "ru",
    ["Карта «Нож» лежит на столе в открытую."],
    "Значит, у полковника Мастарда (Bob) нет карты «Нож».",
  ],
])("explains a face-up card by its American name in %s", (locale, reasons, conclusion) => {
  const game = { ...GAME, ...withFaceUp(GAME, ["dagger", "plum"]) };
  const words = wordsFor(locale, game, true);
  const explanation = explainFrom(cardboardEvidence(game, []), "dagger", 1);
  expect(explanation.reasons.map((reason) => reasonText(words, reason))).toEqual(reasons);
  expect(conclusionText(words, "dagger", 1, false)).toBe(conclusion);
});

it.each([
  ["en", "Entry 7 clashes with the deal and entries 2 and 5."],
  ["ru", "Запись 7 противоречит раздаче и записям 2 и 5."],
])("names a clash in %s", (locale, text) => {
  expect(clashText(wordsFor(locale, GAME, false), { entry: 7, against: [0, 2, 5] })).toBe(text);
});

it("is half made after any tap, but not when a spare is merely asked for", () => {
  const tapped = [
    withCard(NEW_TURN, "rope"),
    { ...NEW_TURN, seat: 0 },
    { type: "clue", cards: {} },
  ];
  expect(tapped.map(isHalfMade)).toEqual([true, true, true]);
  expect([NEW_TURN, { type: "spare", cards: {} }].map(isHalfMade)).toEqual([false, false]);
});
