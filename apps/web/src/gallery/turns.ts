import { itemAt, type GameHistory } from "@parlour/engine";
import type { GameUi } from "@parlour/ui";

/** The number of the turn that was being played, or had just been, after so many game events. */
export function turnAfter(ui: GameUi, { events, states }: GameHistory, after: number): number {
  const past = events.slice(0, after);
  const begun = past.filter((event, index) => ui.startsTurn(event, itemAt(states, index)));
  return Math.max(1, begun.length);
}
