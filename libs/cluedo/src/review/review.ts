import { itemAt, range, redactAll, type GameRecord, type Seat } from "@parlour/engine";
import { cluedoRules } from "../rules";
import type { Cluedo, CluedoEvent } from "../types";
import { ownGameOf } from "./own-game";
import { perspectiveOf, reviewSeat } from "./perspective";
import { reviewSuggestion } from "./suggestions";
import type { CluedoReview, TurnReview } from "./types";

/** Reviews a judged record, finished or not. `onProgress` gets the part done, up to 1. */
export function reviewCluedo(
  { options, seats, events, branch }: GameRecord<Cluedo>,
  onProgress: (done: number) => void = () => undefined,
): CluedoReview {
  const setup = { options, seats: seats.length };
  const perspectives = range(seats.length).map((seat) =>
    perspectiveOf(redactAll(cluedoRules, setup, events, seat), seat),
  );
  const ends = turnEnds(events);
  const turnOf = (event: number): number => ends.findIndex(({ at }) => at > event);
  const asked = events.flatMap((event, index) =>
    event.type === "suggested" ? [{ event, index }] : [],
  );

  const steps = ends.length + perspectives.length + asked.length;
  let done = 0;
  const step = <Result>(result: Result): Result => {
    onProgress(++done / steps);
    return result;
  };
  const review = {
    isBranch: branch !== undefined,
    turns: ends.map((end) =>
      step({
        ...end,
        solutions: perspectives.map((perspective) => perspective.solutionsAt(end.at)),
      }),
    ),
    seats: perspectives.map((perspective) => step(reviewSeat(perspective, turnOf))),
    suggestions: asked.map(({ event, index }) =>
      step({
        turn: turnOf(index),
        ...reviewSuggestion(itemAt(perspectives, event.seat), event, index),
      }),
    ),
  };
  const reviewed = { ...review, events, from: branch?.at ?? 0, turnOf };
  return { ...review, own: range(seats.length).map((seat) => ownGameOf(reviewed, seat)) };
}

function turnEnds(events: readonly CluedoEvent[]): Pick<TurnReview, "at" | "seat">[] {
  const ends: Pick<TurnReview, "at" | "seat">[] = [{ at: 1, seat: null }];
  let mover: Seat | null = null;
  for (const [index, event] of events.entries()) {
    if ("seat" in event) mover ??= event.seat;
    const isLast = index === events.length - 1;
    if (mover !== null && (event.type === "turnEnded" || event.type === "accused" || isLast)) {
      ends.push({ at: index + 1, seat: mover });
      mover = null;
    }
  }
  return ends;
}
