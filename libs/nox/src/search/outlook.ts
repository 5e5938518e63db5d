import { GOAL } from "../scoring";
import type { NoxContext } from "../types";

// Fitted to games between `medium` bots: the leader's pace and, by the number of seats, the lead
// that makes a seat e times as likely to win when one round is left.
const POINTS_A_ROUND = 40;
const SPREAD_A_ROUND = [0, 0, 15, 13, 12, 11, 10];

/** How many rounds the round limit leaves, counting one that is being played. */
export function roundsAllowed({ options, seats, rounds }: NoxContext): number {
  return options.roundLimit ? seats - rounds.length : Infinity;
}

/**
 * Writes each seat's chance of winning, between two rounds, into `chances`. A lead counts for less
 * the more rounds are still to come.
 */
export function outlook(totals: Int32Array, allowed: number, chances: Float64Array): void {
  const seats = totals.length;
  let best = 0;
  for (let seat = 0; seat < seats; seat++) best = Math.max(best, totals[seat] ?? 0);
  const isOver = best >= GOAL || allowed === 0;
  const roundsToGoal = 0.5 + (GOAL - best) / POINTS_A_ROUND;
  const rounds = Math.min(allowed, Math.max(1, roundsToGoal));
  const spread = (SPREAD_A_ROUND[seats] ?? 0) * Math.sqrt(rounds);

  let whole = 0;
  for (let seat = 0; seat < seats; seat++) {
    const behind = best - (totals[seat] ?? 0);
    const weight = behind === 0 ? 1 : isOver ? 0 : Math.exp(-behind / spread);
    chances[seat] = weight;
    whole += weight;
  }
  for (let seat = 0; seat < seats; seat++) chances[seat] = (chances[seat] ?? 0) / whole;
}
