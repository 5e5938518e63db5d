import { itemAt, sum } from "@parlour/engine";
import { colourOf, COLOURS, type Card, type Colour } from "./cards";

/** From the bottom card to the top one. */
export type Stack = readonly Card[];
/** Stacks in the order in which they were started. No two show the same number. */
export type Row = readonly Stack[];

/** A row with this many stacks ends the round. */
export const FULL_ROW = 6;

export function topOf(stack: Stack): Card {
  return itemAt(stack, stack.length - 1);
}

export function topsOf(row: Row): Card[] {
  return row.map(topOf);
}

/** Whether the play makes two stacks show one number: «Клац!» */
export function merges(row: Row, card: Card, onto: Card | null): boolean {
  return card !== onto && row.some((stack) => topOf(stack) === card);
}

/** The row after a card is laid on the stack that shows `onto`, or beside the others. */
export function lay(row: Row, card: Card, onto: Card | null): Row {
  const covered = row.find((stack) => topOf(stack) === onto);
  const laid = [...(covered ?? []), card];
  if (merges(row, card, onto)) {
    return row
      .filter((stack) => stack !== covered)
      .map((stack) => (topOf(stack) === card ? [...stack, ...laid] : stack));
  }
  return covered ? row.map((stack) => (stack === covered ? laid : stack)) : [...row, laid];
}

export function missingColours(tops: readonly Card[]): Colour[] {
  return COLOURS.filter((colour) => !tops.some((top) => colourOf(top) === colour));
}

export function rowScore(row: Row): number {
  const tops = topsOf(row);
  return missingColours(tops).length === 0 ? sum(tops) : 0;
}
