// A date must give the same case in every release. So nothing here may change what it draws or
// accepts, and it uses no bot, solver or library's randomness, any of which might be tuned.

import { itemAt, range, type Random, type Seat } from "@parlour/engine";
import {
  CARDS,
  cardsOf,
  handSizes,
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type Card,
  type Triple,
} from "../cards";
import { dayNumber, gradeOn, type CaseDate, type Grade } from "./dates";
import { DETECTIVE, isUnseen, type AnsweredSuggestion, type CaseEvidence } from "./evidence";
import { waysToSolve } from "./reasoning";
import { explainCase, type CaseStep } from "./steps";

export interface DailyCase extends CaseEvidence {
  readonly date: CaseDate;
  readonly grade: Grade;
  readonly solution: Triple;
  readonly steps: readonly CaseStep[];
}

type Span = readonly [least: number, most: number];

interface Recipe {
  readonly seats: number;
  readonly suggestions: Span;
  readonly steps: Span;
  /** How many of the steps lie within a supposition. */
  readonly supposed: Span;
  /** How many of them count the cards in a hand, which is the rule that people overlook. */
  readonly counting: Span;
}

const RECIPES: Readonly<Record<Grade, Recipe>> = {
  easy: { seats: 3, suggestions: [6, 9], steps: [5, 7], supposed: [0, 0], counting: [0, 0] },
  medium: { seats: 4, suggestions: [8, 13], steps: [8, 12], supposed: [0, 0], counting: [0, 2] },
  hard: { seats: 4, suggestions: [8, 13], steps: [9, 16], supposed: [4, 7], counting: [0, 2] },
};

/** How many suggestions are drawn, before those that are not needed are dropped. */
const DRAWN = 24;

/** A counter, stirred by multiplying and shifting. Whole numbers only, so every engine agrees. */
function randomFor(date: CaseDate): Random {
  const stir = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  const key = stir(dayNumber(date));
  let drawn = 0;
  return (below) => stir(stir(++drawn) ^ key) % below;
}

function drawOne<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, random(items.length));
}

function drawTriple(random: Random): Triple {
  return {
    suspect: drawOne(SUSPECTS, random),
    weapon: drawOne(WEAPONS, random),
    room: drawOne(ROOMS, random),
  };
}

function drawHands(solution: Triple, seats: number, random: Random): Card[][] {
  const deck = CARDS.filter((card) => cardsOf(solution).every((hidden) => hidden !== card));
  return handSizes(seats).map((size) =>
    range(size).flatMap(() => deck.splice(random(deck.length), 1)),
  );
}

function drawSuggestion(hands: readonly Card[][], asker: Seat, random: Random): AnsweredSuggestion {
  const { suspect, weapon, room } = drawTriple(random);
  const heldBy = (seat: Seat): Card[] =>
    [suspect, weapon, room].filter((card) => itemAt(hands, seat).includes(card));
  const passed: Seat[] = [];
  let asked = (asker + 1) % hands.length;
  for (; asked !== asker && heldBy(asked).length === 0; asked = (asked + 1) % hands.length)
    passed.push(asked);
  const refuter = asked === asker ? null : asked;
  const shown = refuter !== null && asker === DETECTIVE ? drawOne(heldBy(refuter), random) : null;
  return { asker, suspect, weapon, room, passed, refuter, shown };
}

/** A deal, and evidence of it from which no suggestion can be spared. `null` if there is too little. */
function drawEvidence(
  { seats, supposed }: Recipe,
  solution: Triple,
  random: Random,
): CaseEvidence | null {
  const hands = drawHands(solution, seats, random);
  const hand = CARDS.filter((card) => itemAt(hands, DETECTIVE).includes(card));
  const evidenceOf = (suggestions: AnsweredSuggestion[]): CaseEvidence => ({
    handSizes: handSizes(seats),
    hand,
    suggestions,
  });
  const isEnough = (suggestions: AnsweredSuggestion[]): boolean =>
    !waysToSolve(evidenceOf(suggestions), supposed[1] > 0).next().done;

  const drawn = range(DRAWN).map((turn) => drawSuggestion(hands, turn % seats, random));
  if (!isEnough(drawn)) return null;
  let kept = drawn;
  for (const suggestion of drawn) {
    const rest = kept.filter((other) => other !== suggestion);
    if (isEnough(rest)) kept = rest;
  }
  // The notebook numbers the unseen answers from 1, so first in the list they keep their numbers.
  return evidenceOf([...kept.filter(isUnseen), ...kept.filter((asked) => !isUnseen(asked))]);
}

function isWithin(count: number, [least, most]: Span): boolean {
  return least <= count && count <= most;
}

/** The case of a valid date, found by drawing until one is of that day's grade. */
export function dailyCase(date: CaseDate): DailyCase {
  const grade = gradeOn(date);
  const recipe = RECIPES[grade];
  const random = randomFor(date);
  // Drawn once, so that the search favours no card.
  const solution = drawTriple(random);
  for (;;) {
    const evidence = drawEvidence(recipe, solution, random);
    if (!evidence || !isWithin(evidence.suggestions.length, recipe.suggestions)) continue;
    const steps = explainCase(evidence);
    const count = (test: (step: CaseStep) => boolean): number => steps.filter(test).length;
    const fits =
      isWithin(steps.length, recipe.steps) &&
      isWithin(
        count(({ isSupposed }) => isSupposed),
        recipe.supposed,
      ) &&
      isWithin(
        count(({ rule }) => rule === "hand"),
        recipe.counting,
      );
    if (fits) return { date, grade, ...evidence, solution, steps };
  }
}
