// What the steps of a case put in the notebook, and which of them a player still lacks.
import {
  CARDS,
  cardsOf,
  type Card,
  type CaseMark,
  type CaseStep,
  type DailyCase,
  type Owner,
} from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import type { NotebookMarks } from "@parlour/ui";
import type { Lit } from "../notebook/Notebook";
import { keyOf, signOf } from "../notebook/pencil";

type Marks = NotebookMarks["marks"];

function marksOf({ does, owner, cards }: CaseStep): CaseMark[] {
  return does === "clash" ? [] : cards.map((card) => ({ card, owner, has: does === "tick" }));
}

/** A full hand crosses out many cards, of which the chain uses one or two. */
export function marksThatMatter(steps: readonly CaseStep[], at: number): CaseMark[] {
  const used = steps
    .flatMap(({ premises }) => premises)
    .filter(({ source, index }) => source === "step" && index === at);
  return marksOf(itemAt(steps, at)).filter(
    ({ card, has }) => has || used.some((premise) => premise.card === card),
  );
}

/** What the first `count` steps have proved. */
export function provedBy(steps: readonly CaseStep[], count: number): CaseMark[] {
  return steps
    .slice(0, count)
    .filter(({ isSupposed }) => !isSupposed)
    .flatMap(marksOf);
}

/** What is only supposed at this step is written in pencil. */
export function supposedAt({ steps, handSizes }: DailyCase, at: number): Marks {
  if (!itemAt(steps, at).isSupposed) return {};
  const marks = steps
    .slice(0, at + 1)
    .filter(({ isSupposed }) => isSupposed)
    .flatMap(marksOf);
  return Object.fromEntries(
    marks.map((mark) => [keyOf(mark, handSizes.length), mark.has ? "v" : "x"]),
  );
}

/** How many steps are open after one more hint. It passes over those that are already pencilled. */
export function afterHint({ steps, handSizes }: DailyCase, shown: number, marks: Marks): number {
  const isPencilled = (mark: CaseMark): boolean =>
    signOf(marks[keyOf(mark, handSizes.length)]) === (mark.has ? "v" : "x");
  const lesson = steps.findIndex(({ rule }) => rule === "refuting");
  const next = steps.findIndex(
    ({ isSupposed }, at) =>
      at >= shown && !marksThatMatter(steps, isSupposed ? lesson : at).every(isPencilled),
  );
  return next < 0 ? steps.length : next + 1;
}

/** The cards that a hand may still have, when a step counts them. */
export function cardsLeft({ premises }: CaseStep): Card[] {
  return CARDS.filter((card) => premises.every((premise) => premise.card !== card));
}

function litCells(cells: readonly { card: Card; owner: Owner }[]): Lit {
  const cards = CARDS.filter((card) => cells.some((cell) => cell.card === card));
  const ownersOf = (card: Card): Owner[] =>
    cells.filter((cell) => cell.card === card).map(({ owner }) => owner);
  const byCard = Object.fromEntries(cards.map((card) => [card, ownersOf(card)]));
  return { cards, owners: [], byCard };
}

/** The cells that a step's sentences name. */
export function litByStep({ steps }: DailyCase, at: number): Lit {
  const step = itemAt(steps, at);
  const { rule, does, owner, premises } = step;
  if (rule === "hand" && does !== "cross") return { cards: cardsLeft(step), owners: [owner] };
  const asked = rule === "answer" ? premises.map(({ card }) => ({ card, owner })) : [];
  return litCells([...premises, ...asked, ...marksThatMatter(steps, at)]);
}

export function litBySuggestion({ suggestions }: DailyCase, at: number): Lit {
  const suggestion = itemAt(suggestions, at);
  const { passed, refuter } = suggestion;
  return { cards: cardsOf(suggestion), owners: refuter === null ? passed : [...passed, refuter] };
}
