import { Fold, type Sight } from "@parlour/engine";
import { cluedoChart } from "../chart";
import type { Cluedo, CluedoEvent, CluedoState } from "../types";

// Self-play hands a bot one growing list, so its fold is carried on instead of begun again.
const folds = new WeakMap<readonly CluedoEvent[], { fold: Fold<Cluedo>; folded: number }>();

/** The table as a bot's seat sees it. */
export function recall({ options, events }: Sight<Cluedo>): CluedoState {
  const seats = events[0]?.type === "dealt" ? events[0].hands.length : 0;
  const { fold, folded } = folds.get(events) ?? {
    fold: new Fold<Cluedo>({ chart: cluedoChart }, { options, seats }),
    folded: 0,
  };
  for (const event of events.slice(folded)) fold.apply(event);
  folds.set(events, { fold, folded: events.length });
  return fold.state;
}
