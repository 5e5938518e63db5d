import type { GameTypes } from "@parlour/engine";
import type { Moment, Narrator } from "../scene";

export interface Line {
  /** The event's place in the game. */
  readonly index: number;
  readonly text: string;
  readonly standIn: boolean;
}

/** The sentences for the events from `from` up to, but not including, `to`. */
export function linesOf<T extends GameTypes>(
  moment: Moment<T>,
  narrate: Narrator<T>,
  from: number,
  to: number,
): Line[] {
  return moment.events.slice(from, to).flatMap((event, offset) => {
    const text = narrate(moment, from + offset);
    return text === null ? [] : [{ index: from + offset, text, standIn: event.standIn === true }];
  });
}
