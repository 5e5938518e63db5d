import type { Playback, Table } from "@parlour/client";
import { itemAt } from "@parlour/engine";

/**
 * Whether the person who holds the device has seen their last move played out, and should pass it
 * on. They keep it while bots, or the table, answer in a turn of theirs.
 */
export function hasHadTheirGo(
  { view: { you, seats }, state: { rules } }: Pick<Table, "view" | "state">,
  { states, at, phase }: Pick<Playback, "states" | "at" | "phase">,
): boolean {
  const seen = itemAt(states, phase === "catchingUp" ? at - 1 : at);
  const awaited = rules.awaited(seen);
  if (awaited === null || awaited === you) return false;
  const { bot, standIn, autoAnswer } = itemAt(seats, awaited);
  return rules.onTurn(seen) !== you || !(bot ?? standIn ?? autoAnswer);
}
