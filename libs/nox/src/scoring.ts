import { itemAt, range, type Seat } from "@parlour/engine";
import type { NoxContext } from "./types";

/** A round in which some total reaches this ends the game. */
export const GOAL = 150;

export function addPoints(totals: readonly number[], points: readonly number[]): number[] {
  return totals.map((total, seat) => total + itemAt(points, seat));
}

/** Whether scoring the round with these points ends the game. */
export function endsGame(context: NoxContext, points: readonly number[]): boolean {
  const isLastRound = context.options.roundLimit && context.rounds.length + 1 === context.seats;
  return isLastRound || Math.max(...addPoints(context.totals, points)) >= GOAL;
}

/** Ruling: equal totals share the win. */
export function leaders(totals: readonly number[]): Seat[] {
  const best = Math.max(...totals);
  return range(totals.length).filter((seat) => totals[seat] === best);
}

export function score(
  { rounds, totals }: NoxContext,
  { points }: { readonly points: readonly number[] },
): Partial<NoxContext> {
  return { rounds: [...rounds, points], totals: addPoints(totals, points) };
}
