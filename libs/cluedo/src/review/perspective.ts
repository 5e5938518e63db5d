import { seededRandom, type Seat } from "@parlour/engine";
import { imagineWorlds } from "../bots/beliefs";
import { cardsOf } from "../cards";
import { cardsIn } from "../deduction/card-sets";
import { soleSolution, solutionsOf } from "../deduction/count";
import { reasonsAgainst } from "../deduction/explain";
import { factsFrom, type Knowledge } from "../deduction/facts";
import { addFact, holdingsOf } from "../deduction/holdings";
import type { CluedoEvent, EventOf } from "../types";
import { chanceOfEnvelope } from "./luck";
import type { SeatReview } from "./types";

/** A game as one seat saw it. */
export interface Perspective {
  readonly seat: Seat;
  readonly events: readonly CluedoEvent[];
  /** The moment before the envelope was opened to it, by its own accusation or a right one. */
  readonly until: number;
  /** What it knew after `at` events, or at `until` if that is sooner. */
  knowledgeAt(at: number): Knowledge;
  solutionsAt(at: number): number;
}

export function perspectiveOf(events: readonly CluedoEvent[], seat: Seat): Perspective {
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

/** Not `moved`, which follows unasked when a pawn is shut in. */
const TURN_DECISIONS = ["rolled", "tookPassage", "suggested", "accused", "turnEnded"];

export function isTurnDecision(event: CluedoEvent, seat: Seat): boolean {
  return TURN_DECISIONS.includes(event.type) && "seat" in event && event.seat === seat;
}

/** When a seat could have known the envelope, against when it accused. */
export function reviewSeat(
  perspective: Perspective,
  turnOf: (event: number) => number,
): SeatReview {
  const { seat, events, until } = perspective;
  const last = events[until];
  const accused =
    last?.type === "accused" && last.seat === seat
      ? {
          event: until,
          turn: turnOf(until),
          correct: last.correct,
          solutions: perspective.solutionsAt(until),
          chance: chanceOf(last, perspective),
          standIn: last.standIn === true,
        }
      : null;

  const envelope = soleSolution(holdingsOf(perspective.knowledgeAt(until)));
  const decisive = perspective
    .knowledgeAt(until)
    .findings.find(({ event }) => envelope !== null && perspective.solutionsAt(event + 1) === 1);
  if (envelope === null || !decisive) return { certain: null, accused };

  const { event } = decisive;
  const reasons = reasonsAgainst(perspective.knowledgeAt(event + 1), (holdings) => {
    addFact(holdings, { notSolution: cardsIn(envelope) });
  });
  const missed = events
    .slice(event, until)
    .filter((later) => later.type === "turnEnded" && later.seat === seat);
  const standInMissed = missed.filter(({ standIn }) => standIn).length;
  const decides = (each: CluedoEvent): boolean => isTurnDecision(each, seat);
  const nearest = events.slice(0, event).findLast(decides) ?? events.find(decides);
  const certain = {
    event,
    turn: turnOf(event),
    reasons: reasons ?? [],
    standIn: nearest?.standIn === true,
    turnsMissed: missed.length - standInMissed,
    standInMissed,
  };
  return { certain, accused };
}

function chanceOf(accused: EventOf<"accused">, perspective: Perspective): number {
  const { seat, events, until } = perspective;
  const solutions = perspective.solutionsAt(until);
  if (solutions === 1) return Number(accused.correct);
  const worlds = imagineWorlds(events.slice(0, until), seat, seededRandom(until));
  return worlds ? chanceOfEnvelope(worlds, cardsOf(accused)) : 1 / solutions;
}
