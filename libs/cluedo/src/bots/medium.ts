import { pick, type Sight } from "@parlour/engine";
import type { Card } from "../cards";
import { cardsIn } from "../deduction/card-sets";
import { factsFrom, factsOf } from "../deduction/facts";
import { envelopeOf, holdingsOf, propagate } from "../deduction/holdings";
import type { Cluedo } from "../types";
import { detective, type Habits } from "./detective";
import { askerHasSeen } from "./sight";

function openCards({ seat, events }: Sight<Cluedo>): Card[] {
  const { handSizes, findings } = factsFrom(events, seat);
  const facts = findings
    .filter(({ event }) => events[event]?.type !== "accused")
    .flatMap((finding) => factsOf(finding, handSizes.length));
  const holdings = holdingsOf({ handSizes, facts });
  propagate(holdings);
  return cardsIn(envelopeOf(holdings).may);
}

export const mediumHabits: Habits = {
  openCards,
  show(sight, choices, random) {
    const seen = choices.filter(({ card }) => askerHasSeen(sight, card));
    return pick(seen.length > 0 ? seen : choices, random);
  },
};

export const medium = detective(mediumHabits);
