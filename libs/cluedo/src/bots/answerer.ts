import { pickBest, type Bot } from "@parlour/engine";
import type { Card } from "../cards";
import { shownTo } from "../deduction/facts";
import type { Cluedo } from "../types";
import { askerHasSeen, offered } from "./sight";

/** Shows a card for a person: one that the asker has seen, or else the one that most others have. */
export const answerer: Bot<Cluedo> = {
  choose(sight, random) {
    const { seat, events } = sight;
    const worth = (card: Card): number => {
      const isPublic = events.some((event) => event.type === "revealed" && event.card === card);
      return isPublic || askerHasSeen(sight, card) ? Infinity : shownTo(events, seat, card).length;
    };
    return pickBest(offered(sight, "refute"), ({ card }) => worth(card), random);
  },
};
