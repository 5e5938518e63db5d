import type { Seat } from "@parlour/engine";
import type { Triple } from "../cards";
import type { Finding } from "../deduction/facts";

/** Throughout, `event` is an event's index, and `at` is a moment: the number of events so far. */
export interface CluedoReview {
  /** The deal, then the end of each turn. */
  readonly turns: readonly TurnReview[];
  readonly seats: readonly SeatReview[];
  readonly suggestions: readonly SuggestionReview[];
  /** By seat. */
  readonly own: readonly OwnGame[];
  /** The game was played on from another, whose moves count as nobody's own. */
  readonly isBranch: boolean;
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
    /** A bot was playing in the person's seat at the time. */
    readonly standIn: boolean;
    /** How many turns its player ended afterwards without accusing, and how many a stand-in did. */
    readonly turnsMissed: number;
    readonly standInMissed: number;
  } | null;
  readonly accused: {
    readonly event: number;
    readonly turn: number;
    readonly correct: boolean;
    /** How many envelopes it still had; more than one makes it a guess. */
    readonly solutions: number;
    /** How likely it was to be right, as `hard` would have judged in that seat. */
    readonly chance: number;
    readonly standIn: boolean;
  } | null;
}

export interface SuggestionReview {
  readonly event: number;
  readonly turn: number;
  readonly seat: Seat;
  readonly standIn: boolean;
  readonly asked: Triple;
  readonly solutionsBefore: number;
  readonly solutionsAfter: number;
  /** How far the answers moved the exact odds of the envelope's three cards, in bits. */
  readonly taught: number;
  /** Its answers were unlikely, and ruled out far more than could be expected. */
  readonly isLucky: boolean;
  /** The bits that `hard`, from the same knowledge, expected of this suggestion. */
  readonly expected: number | null;
  /** What `hard` would have asked in that room; `null` if the seat could already have accused. */
  readonly hard: { readonly asked: Triple; readonly expected: number } | null;
}

/** What a seat's player did, leaving out all that a stand-in did for them. */
export interface OwnGame {
  readonly turns: number;
  /** In how many of them a stand-in made a decision. */
  readonly standInTurns: number;
  readonly hasPlayed: boolean;
  readonly merit: Merit | null;
  readonly cost: Cost | null;
  readonly luck: Luck | null;
}

/** What went best. */
export type Merit = Readonly<
  // A win when certain: at the first chance, or later.
  | { kind: "prompt" | "solved"; turn: number }
  // A win without being certain, but with good odds.
  | { kind: "judged"; turn: number; solutions: number }
  | { kind: "questions"; good: number; count: number }
  | { kind: "question"; turn: number; before: number; after: number }
>;

/** The decision that cost most. */
export type Cost = Readonly<
  { event: number; turn: number } & (
    | { kind: "wrong"; solutions: number }
    // A turn ended without accusing when certain, or without a suggestion in a room just entered.
    | { kind: "silent" | "unasked" }
    | { kind: "question"; better: Triple }
  )
>;

/** A seat's player, or the bot that stood in for them. */
export interface Actor {
  readonly seat: Seat;
  readonly standIn: boolean;
}

/** The luck that mattered most. A guess is an accusation, and a stroke is a lucky suggestion. */
export type Luck = Readonly<
  | { kind: "ownGuess"; solutions: number }
  | { kind: "rivalGuess"; by: Actor; solutions: number }
  // Its own guess was wrong, with fair odds or with poor ones.
  | { kind: "nearMiss" | "longShot" }
  | { kind: "ownStroke"; turn: number; before: number; after: number }
  | { kind: "rivalStroke"; by: Actor; turn: number; before: number; after: number }
  // It was certain, and the winner's turn came first.
  | { kind: "beaten"; by: Actor; turn: number }
  // It won after a rival had let a win go by.
  | { kind: "spared"; by: Actor }
  // How all its answers compare with what its suggestions promised.
  | { kind: "richAnswers" | "poorAnswers" | "even" }
>;
