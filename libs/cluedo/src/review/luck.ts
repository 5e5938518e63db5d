import { itemAt, sum } from "@parlour/engine";
import type { World } from "../bots/beliefs";
import type { Card } from "../cards";
import { setOf } from "../deduction/card-sets";
import type { Finding } from "../deduction/facts";
import { envelopeOf } from "../deduction/holdings";

// Chances are `hard`'s, which reads the others' suggestions. So a good reading is not called luck.

/** How likely these answers to one suggestion were. */
export function chanceOfAnswers(worlds: readonly World[], answers: readonly Finding[]): number {
  const fits = ({ deal }: World): boolean =>
    answers.every(({ source, seat, cards }) => {
      const holds = seat !== null && (itemAt(deal, seat) & setOf(cards)) !== 0;
      return holds === (source !== "passed");
    });
  return sum(worlds.filter(fits).map(({ chance }) => chance));
}

export function chanceOfEnvelope(worlds: readonly World[], cards: readonly Card[]): number {
  const named = setOf(cards);
  return sum(worlds.filter(({ deal }) => envelopeOf(deal) === named).map(({ chance }) => chance));
}
