import { Fold, type Seat, type Sight } from "@parlour/engine";
import type { Card } from "../cards";
import { cluedoChart } from "../chart";
import { seatsIn, shownTo } from "../deduction/facts";
import type { Cluedo, CluedoCommand, CluedoEvent, CluedoState } from "../types";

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

// Self-play hands a bot one growing list, so its fold is carried on instead of begun again.
const folds = new WeakMap<readonly CluedoEvent[], { fold: Fold<Cluedo>; folded: number }>();

/** The table as a bot's seat sees it. */
export function recall({ options, events }: Sight<Cluedo>): CluedoState {
  const { fold, folded } = folds.get(events) ?? {
    fold: new Fold<Cluedo>({ chart: cluedoChart }, { options, seats: seatsIn(events) }),
    folded: 0,
  };
  for (const event of events.slice(folded)) fold.apply(event);
  folds.set(events, { fold, folded: events.length });
  return fold.state;
}
