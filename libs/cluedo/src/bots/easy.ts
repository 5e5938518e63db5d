import { itemAt, pick, type Sight } from "@parlour/engine";
import { CARDS, CARDS_OF, cardsOf, kindOf, type Card } from "../cards";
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
      for (const card of asked) if (!hand.includes(card)) settle(card);
    }
  }
  return CARDS.filter((card) => !crossed.has(card));
}

export const easyHabits: Habits = {
  openCards,
  show: (_sight, choices, random) => pick(choices, random),
};

export const easy = detective(easyHabits);
