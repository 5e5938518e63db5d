import type { Seat } from "@parlour/engine";
import { factsFrom, type Knowledge } from "../deduction/facts";
import { holdingsOf } from "../deduction/holdings";
import { solutionsOf } from "../deduction/solutions";
import type { CluedoEvent } from "../types";

/** A game as one seat saw it. */
export interface View {
  readonly seat: Seat;
  readonly events: readonly CluedoEvent[];
  /** The moment before the envelope was opened to it, by its own accusation or a right one. */
  readonly until: number;
  /** What it knew after `at` events, or at `until` if that is sooner. */
  knowledgeAt(at: number): Knowledge;
  solutionsAt(at: number): number;
}

export function viewOf(events: readonly CluedoEvent[], seat: Seat): View {
  const opened = events.findIndex(
    (event) => event.type === "accused" && (event.correct || event.seat === seat),
  );
  const until = opened < 0 ? events.length : opened;
  const knowledgeAt = (at: number): Knowledge =>
    factsFrom(events.slice(0, Math.min(at, until)), seat);

  // Most events teach nothing, so a count is kept under the number of findings behind it.
  const counts = new Map<number, number>();
  const solutionsAt = (at: number): number => {
    const knowledge = knowledgeAt(at);
    const { length } = knowledge.findings;
    const count = counts.get(length) ?? [...solutionsOf(holdingsOf(knowledge))].length;
    counts.set(length, count);
    return count;
  };
  return { seat, events, until, knowledgeAt, solutionsAt };
}
