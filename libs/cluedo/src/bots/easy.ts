import { itemAt, pick, type Sight } from "@parlour/engine";
import { CARDS, CARDS_OF, cardsOf, kindOf, type Card } from "../cards";
import { spareCount } from "../spares";
import type { Cluedo } from "../types";
import { detective, type Habits } from "./detective";

function openCards({ seat, events }: Sight<Cluedo>): Card[] {
  const crossed = new Set<Card | null>();
  const settle = (card: Card): void => {
    for (const other of CARDS_OF[kindOf(card)]) if (other !== card) crossed.add(other);
  };
  let hand: readonly (Card | null)[] = [];
  let asked: readonly Card[] = [];
  let seats = 0;
  const unrefuted: Card[] = [];
  const spares: (Card | null)[] = [];

  for (const event of events) {
    if (event.type === "dealt") {
      hand = itemAt(event.hands, seat);
      seats = event.hands.length;
      for (const card of hand) crossed.add(card);
    } else if (event.type === "revealed") {
      if (event.holder === null) settle(event.card);
      else crossed.add(event.card);
    } else if (event.type === "suggested") {
      asked = event.seat === seat ? cardsOf(event) : [];
    } else if (event.type === "refuted") {
      crossed.add(event.card);
    } else if (event.type === "passed" && (event.seat + 1) % seats === seat) {
      // The last seat to answer has passed too, so its own suggestion stands unrefuted.
      unrefuted.push(...asked);
    } else if (event.type === "peeked" && event.seat === seat) {
      spares.push(event.card);
      crossed.add(event.card);
    }
  }
  // Until then, any of those cards may be a spare.
  if (spares.length === spareCount(seats)) {
    for (const card of unrefuted) if (!hand.includes(card) && !spares.includes(card)) settle(card);
  }
  return CARDS.filter((card) => !crossed.has(card));
}

export const easyHabits: Habits = {
  openCards,
  show: (_sight, choices, random) => pick(choices, random),
};

export const easy = detective(easyHabits);
