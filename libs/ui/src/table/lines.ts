import type { GameTypes } from "@parlour/engine";
import type { Moment, Narrator } from "../scene";

export interface Line {
  /** The event's place in the game. */
  readonly index: number;
  readonly type: string;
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
  return moment.events.slice(from, to).flatMap(({ type, standIn }, offset) => {
    const index = from + offset;
    const text = narrate(moment, index);
    return text === null ? [] : [{ index, type, text, standIn: standIn === true }];
  });
}
