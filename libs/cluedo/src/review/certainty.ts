import { cardsIn } from "../deduction/card-sets";
import { reasonsAgainst } from "../deduction/explain";
import { addFact, holdingsOf } from "../deduction/holdings";
import { soleSolution } from "../deduction/solutions";
import type { SeatReview } from "./types";
import type { View } from "./view";

/** When a seat could have known the envelope, against when it accused. */
export function reviewSeat(view: View, turnOf: (event: number) => number): SeatReview {
  const { seat, events, until } = view;
  const last = events[until];
  const accused =
    last?.type === "accused" && last.seat === seat
      ? {
          event: until,
          turn: turnOf(until),
          correct: last.correct,
          solutions: view.solutionsAt(until),
        }
      : null;

  const envelope = soleSolution(holdingsOf(view.knowledgeAt(until)));
  const decisive = view
    .knowledgeAt(until)
    .findings.find(({ event }) => envelope !== null && view.solutionsAt(event + 1) === 1);
  if (envelope === null || !decisive) return { certain: null, accused };

  const { event } = decisive;
  const reasons = reasonsAgainst(view.knowledgeAt(event + 1), (holdings) => {
    addFact(holdings, { notSolution: cardsIn(envelope) });
  });
  const turnsMissed = events
    .slice(event, until)
    .filter((later) => later.type === "turnEnded" && later.seat === seat).length;
  return { certain: { event, turn: turnOf(event), reasons: reasons ?? [], turnsMissed }, accused };
}
