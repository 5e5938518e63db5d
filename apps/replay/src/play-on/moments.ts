import { itemAt, type GameHistory, type Rules } from "@parlour/engine";

/**
 * The nearest moment from which a game can be played on: not before the deal, nor after the last
 * decision of a finished game.
 */
export function playableMoment(rules: Rules, { states }: GameHistory, at: number): number {
  const end = states.length - 1;
  const isFinished = itemAt(states, end).status === "done";
  const last = isFinished ? states.findLastIndex((state) => rules.awaited(state) !== null) : end;
  return Math.max(1, Math.min(at, last));
}
