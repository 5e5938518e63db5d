import type { Seat } from "@parlour/engine";
import { cardsOf, type Card, type Triple } from "../cards";
import type { Fact, Notes } from "../deduction/facts";

/** The seat of whoever solves a case. */
export const DETECTIVE: Seat = 0;

/** A suggestion with its answers, as the detective saw them. */
export interface AnsweredSuggestion extends Triple {
  readonly asker: Seat;
  readonly passed: readonly Seat[];
  readonly refuter: Seat | null;
  /** The card, if it was shown to the detective. */
  readonly shown: Card | null;
}

/** All that the detective is given. */
export interface CaseEvidence {
  readonly handSizes: readonly number[];
  readonly hand: readonly Card[];
  readonly suggestions: readonly AnsweredSuggestion[];
}

/** Whether one rival showed another a card, unseen by the detective. */
export function isUnseen({ asker, refuter }: AnsweredSuggestion): boolean {
  return refuter !== null && refuter !== DETECTIVE && asker !== DETECTIVE;
}

/** As `parlour deduce` reads it. */
export function caseNotes({ handSizes, hand, suggestions }: CaseEvidence): Notes {
  const answers = suggestions.flatMap((suggestion): Fact[] => {
    const { passed, refuter, shown } = suggestion;
    const cards = cardsOf(suggestion);
    const passes = passed.map((seat) => ({ seat, lacks: cards }));
    if (refuter === null) return passes;
    return [
      ...passes,
      shown ? { seat: refuter, has: [shown] } : { seat: refuter, hasOneOf: cards },
    ];
  });
  return { handSizes, facts: [{ seat: DETECTIVE, has: hand }, ...answers] };
}
