import type { Seat } from "@parlour/engine";
import type { Triple } from "../cards";
import type { Finding } from "../deduction/facts";

/** Throughout, `event` is an event's index, and `at` is a moment: the number of events so far. */
export interface CluedoReview {
  /** The deal, then the end of each turn. */
  readonly turns: readonly TurnReview[];
  readonly seats: readonly SeatReview[];
  readonly suggestions: readonly SuggestionReview[];
}

export interface TurnReview {
  readonly at: number;
  /** Whose turn it was; `null` for the deal. */
  readonly seat: Seat | null;
  /** How many envelopes each seat could not yet rule out. A count stops once the envelope is opened to it. */
  readonly solutions: readonly number[];
}

export interface SeatReview {
  /** `null` if the seat could not have been certain before it accused, or the game stopped. */
  readonly certain: {
    readonly event: number;
    /** An index into `turns`. */
    readonly turn: number;
    /** Findings that together force the envelope, of which none can be dropped. */
    readonly reasons: readonly Finding[];
    /** How many turns of its own it ended afterwards without accusing. */
    readonly turnsMissed: number;
  } | null;
  readonly accused: {
    readonly event: number;
    readonly turn: number;
    readonly correct: boolean;
    /** How many envelopes it still had; more than one makes it a guess. */
    readonly solutions: number;
  } | null;
}

export interface SuggestionReview {
  readonly event: number;
  readonly turn: number;
  readonly seat: Seat;
  readonly asked: Triple;
  readonly solutionsBefore: number;
  readonly solutionsAfter: number;
  /** How far the answers moved the exact odds of the envelope's three cards, in bits. */
  readonly taught: number;
  /** The bits that `hard`, from the same knowledge, expected of this suggestion. */
  readonly expected: number | null;
  /** What `hard` would have asked in that room; `null` if the seat could already have accused. */
  readonly hard: { readonly asked: Triple; readonly expected: number } | null;
}
