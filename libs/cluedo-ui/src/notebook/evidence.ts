import {
  cardsOf,
  hasSpares,
  type Card,
  type Cluedo,
  type CluedoEvent,
  type Owner,
} from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import type { Moment } from "@parlour/ui";

/** The events that say something about the cards. */
export const EVIDENCE: readonly CluedoEvent["type"][] = [
  "suggested",
  "passed",
  "peeked",
  "refuted",
  "revealed",
  "accused",
];

/** The notebook's cells where these rows and columns cross. */
export interface Cells {
  readonly cards: readonly Card[];
  readonly owners: readonly Owner[];
}

/** The cells that an event speaks of, by what is known at this moment. */
export function cellsOf({ events, states, at }: Moment<Cluedo>, index: number): Cells | undefined {
  const event = events[index];
  if (!event || index >= at) return undefined;
  const { suggestion, seats } = itemAt(states, index).context;
  const envelope = hasSpares(seats) ? seats + 1 : seats;
  const asked = suggestion ? cardsOf(suggestion) : [];
  switch (event.type) {
    case "suggested": {
      const owners: Owner[] = [];
      for (const answer of events.slice(index + 1, at)) {
        if (answer.type !== "passed" && answer.type !== "refuted") break;
        owners.push(answer.seat);
      }
      return { cards: cardsOf(event), owners };
    }
    case "passed":
      return { cards: asked, owners: [event.seat] };
    case "refuted":
      return { cards: event.card ? [event.card] : asked, owners: [event.seat] };
    case "peeked":
      return { cards: event.card ? [event.card] : asked, owners: [seats] };
    case "revealed":
      return { cards: [event.card], owners: [event.holder ?? envelope] };
    case "accused":
      return { cards: cardsOf(event), owners: [envelope] };
    default:
      return undefined;
  }
}
