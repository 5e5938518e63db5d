import { CARDS, CARDS_OF, firstContradiction, KINDS } from "@parlour/cluedo";
import type { Card, Fact, Kind, Notes, Odds } from "@parlour/cluedo";
import { itemAt, range } from "@parlour/engine";
import { counted } from "./terminal";

const NAME_WIDTH = Math.max(...CARDS.map((card) => card.length));
const CELL_WIDTH = 9;

/** The odds as a detective's sheet: a row a card, and a column for each seat and the envelope. */
export function describeOdds(path: string, deals: number, odds: Odds): string[] {
  const seats = odds[CARDS[0]].length - 1;
  const row = (name: string, cells: readonly string[]): string =>
    name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join("");
  return [
    `${path}: ${counted(deals, "deal")} ${deals === 1 ? "fits" : "fit"}.`,
    "",
    row("", [...range(seats).map((seat) => `seat ${seat}`), "envelope"]),
    ...KINDS.flatMap((kind) => [
      ...CARDS_OF[kind].map((card) => row(card, odds[card].map(describeChance))),
      "",
    ]),
    ...KINDS.map((kind) => describeLikeliest(kind, (card) => itemAt(odds[card], seats))),
  ];
}

/** Only a certainty reads as one: rounding never shows 0% or 100%. */
function describeChance(chance: number): string {
  if (chance === 0) return "-";
  if (chance === 1) return "yes";
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

function describeLikeliest(kind: Kind, chanceOf: (card: Card) => number): string {
  const best = Math.max(...CARDS_OF[kind].map(chanceOf));
  const cards = CARDS_OF[kind].filter((card) => chanceOf(card) === best);
  if (best === 1) return `The ${kind} is certain: ${cards.join("")}.`;
  const each = cards.length > 1 ? " each" : "";
  return `The likeliest ${kind}: ${cards.join(", ")} (${describeChance(best)}${each}).`;
}

export function describeContradiction(notes: Notes): string {
  const index = firstContradiction(notes);
  const fact = `facts[${index}] (${describeFact(itemAt(notes.facts, index))})`;
  const against = index === 0 ? "the rules of the deal" : "the facts before it";
  return `No deal fits: ${fact} contradicts ${against}.`;
}

function describeFact(fact: Fact): string {
  const list = (cards: readonly Card[]): string => cards.join(", ") || "no cards";
  if ("notSolution" in fact) return `the solution is not ${list(fact.notSolution)}`;
  if ("has" in fact) return `seat ${fact.seat} has ${list(fact.has)}`;
  if ("lacks" in fact) return `seat ${fact.seat} lacks ${list(fact.lacks)}`;
  return `seat ${fact.seat} has one of ${list(fact.hasOneOf)}`;
}
