import { CARDS, ROOMS, SUSPECTS, WEAPONS, type Card } from "../../cards";
import type { Fact, Notes } from "../facts";

/** The hands, then the envelope. */
export type PlainDeal = readonly (readonly Card[])[];

export function holds(fact: Fact, deal: PlainDeal) {
  const hand = ("seat" in fact ? deal[fact.seat] : deal.at(-1)) ?? [];
  const isHeld = (card: Card) => hand.includes(card);
  if ("has" in fact) return fact.has.every(isHeld);
  if ("lacks" in fact) return !fact.lacks.some(isHeld);
  return "hasOneOf" in fact ? fact.hasOneOf.some(isHeld) : !fact.notSolution.every(isHeld);
}

/** Every deal that fits, by trying each. Only `has` facts shorten the work. */
export function everyDeal({ handSizes, facts }: Notes) {
  const deals: PlainDeal[] = [];
  const hands = handSizes.map((): Card[] => []);
  const holderOf = (card: Card) =>
    facts.flatMap((fact) => ("has" in fact && fact.has.includes(card) ? [fact.seat] : []))[0];
  const holders = new Map(CARDS.map((card) => [card, holderOf(card)]));
  const isLoose = (card: Card) => holders.get(card) === undefined;

  const deal = ([card, ...rest]: Card[], envelope: Card[]) => {
    if (!card) {
      const whole = [...hands, envelope];
      if (facts.every((fact) => holds(fact, whole))) deals.push(structuredClone(whole));
      return;
    }
    hands.forEach((hand, seat) => {
      if (hand.length === handSizes[seat] || (holders.get(card) ?? seat) !== seat) return;
      hand.push(card);
      deal(rest, envelope);
      hand.pop();
    });
  };
  const heldFirst = [...CARDS.filter((card) => !isLoose(card)), ...CARDS.filter(isLoose)];
  for (const suspect of SUSPECTS.filter(isLoose)) {
    for (const weapon of WEAPONS.filter(isLoose)) {
      for (const room of ROOMS.filter(isLoose)) {
        const envelope: Card[] = [suspect, weapon, room];
        deal(
          heldFirst.filter((card) => !envelope.includes(card)),
          envelope,
        );
      }
    }
  }
  return deals;
}
