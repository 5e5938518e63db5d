import type { Seat, Sight } from "@parlour/engine";
import type { Card } from "../cards";
import { shownTo } from "../deduction/facts";
import type { Cluedo, CluedoCommand, CluedoEvent } from "../types";

export type CommandOf<Type extends CluedoCommand["type"]> = Extract<CluedoCommand, { type: Type }>;

export function offered<Type extends CluedoCommand["type"]>(
  { legal }: Sight<Cluedo>,
  type: Type,
): CommandOf<Type>[] {
  return legal.filter((command): command is CommandOf<Type> => command.type === type);
}

/** Whether this seat has shown the card before to the maker of the latest suggestion. */
export function askerHasSeen({ seat, events }: Sight<Cluedo>, card: Card): boolean {
  const asker = events.findLast((event) => event.type === "suggested")?.seat;
  return shownTo(events, seat, card).some((other) => other === asker);
}

export function turnsEnded(events: readonly CluedoEvent[], seat: Seat): number {
  return events.filter((event) => event.type === "turnEnded" && event.seat === seat).length;
}
