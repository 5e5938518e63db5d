import type { Cluedo, CluedoContext, EventOf, Suggestion } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import type { Moment } from "@parlour/ui";

/** What one turn has put on the table. */
export interface TurnSoFar extends Pick<CluedoContext, "dice" | "clue" | "suggestion"> {
  /** The index of the turn's first event, which tells one turn from another. */
  readonly start: number;
  readonly seat: Seat;
  readonly revealed?: EventOf<"revealed">;
  readonly passage?: EventOf<"tookPassage">;
  readonly accused?: EventOf<"accused">;
  readonly hasMoved: boolean;
  /** The turn is over, and the next has not begun. */
  readonly isPast: boolean;
}

/** The turn in play, or else the last one, which lies on the table until the next begins. */
export function turnSoFar({ events, states, at }: Moment<Cluedo>): TurnSoFar | undefined {
  let start = at - 1;
  while (start > 0 && itemAt(states, start).value !== "roll") start -= 1;
  if (start < 1) return undefined;
  const turn = events.slice(start, at);
  const isPast = itemAt(states, at).value === "roll";
  const { dice, clue, suggestion, turn: seat } = itemAt(states, isPast ? at - 1 : at).context;
  return {
    start,
    seat,
    dice,
    clue,
    suggestion,
    revealed: turn.find((event) => event.type === "revealed"),
    passage: turn.find((event) => event.type === "tookPassage"),
    accused: turn.find((event) => event.type === "accused"),
    hasMoved: turn.some((event) => event.type === "moved"),
    isPast,
  };
}

export function isUnrefuted(suggestion: Suggestion | null, seats: number): boolean {
  return suggestion?.passed.length === seats - 1;
}
