import type { Seat } from "@parlour/engine";
import type { Play } from "../types";

/** Plain data, so that a worker can post it. Chances are by seat, and add up to 1. */
export interface NoxReview {
  /** From before the deal to the record's last event, wherever the chances can have changed. */
  readonly chances: readonly ChancePoint[];
  /** The few plays that moved the chances most, in the order in which they were made. */
  readonly turningPoints: readonly ReviewedPlay[];
  /** By seat. */
  readonly own: readonly OwnGame[];
  /** The game was played on from another, whose moves count as nobody's own. */
  readonly isBranch: boolean;
}

export interface ChancePoint {
  /** How many events have happened. */
  readonly at: number;
  readonly bySeat: readonly number[];
}

export interface ReviewedPlay {
  /** The index of the `played` event, so the moment after it is `event + 1`. */
  readonly event: number;
  /** From 0. */
  readonly round: number;
  readonly seat: Seat;
  /** A bot made it in a person's seat. */
  readonly standIn: boolean;
  readonly play: Play;
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** The most that any seat's chance moved. */
  readonly swing: number;
  /** What `hard` would have played, knowing only what that seat knew, and the chances after it. */
  readonly hard: {
    readonly play: Play;
    readonly agrees: boolean;
    readonly after: readonly number[];
  };
}

/** What a seat's player did, leaving out all that a stand-in did for them. */
export interface OwnGame {
  readonly turns: number;
  readonly standInTurns: number;
  /** Of the plays that `hard` would not have bettered, the one that raised its chance most. */
  readonly best: ReviewedPlay | null;
  /** The play that `hard` would have bettered by most. */
  readonly worst: ReviewedPlay | null;
  /** How the cards fell. With `some`, the players' choices counted for more. */
  readonly luck: "bad" | "someBad" | "even" | "someGood" | "good";
  /** Whose choices moved its chance more. */
  readonly chooser: "own" | "others";
}
