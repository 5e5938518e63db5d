import { itemAt, range, type Random } from "@parlour/engine";
import { DEAD } from "./automaton";
import type { CardSet } from "./card-sets";
import type { Notes, Owner } from "./facts";
import { holdingsOf, type Deal } from "./holdings";
import { latticeOf, waysToFinish, type Lattice } from "./lattice";
import { looseCards, type LooseCards } from "./loose-cards";
import { tallySieve } from "./sieve";

export interface DrawnDeal {
  readonly deal: Deal;
  /** How much likelier the leanings made it to be drawn. */
  readonly bias: number;
}

const GRAINS = 2 ** 30;

/**
 * Deals that fit, each as likely as the product of its cards' leanings. One is drawn from each of
 * `count` equal stretches of all the deals, which spreads them more evenly than chance would.
 */
export function drawDeals(
  { placed, cards }: LooseCards,
  lattice: Lattice,
  leaning: (card: CardSet, owner: Owner) => number,
  count: number,
  random: Random,
): DrawnDeal[] {
  const { owners, steps } = lattice;
  const weights = cards.map((card) => range(owners).map((owner) => leaning(card, owner)));
  const ways = waysToFinish(lattice, weights);
  const total = itemAt(itemAt(ways, cards.length), 0);

  return range(count).map((stretch) => {
    const deal = [...placed];
    let left = (total * (stretch + random(GRAINS) / GRAINS)) / count;
    let state = 0;
    let bias = 1;
    for (let card = cards.length - 1; card >= 0; card--) {
      const [step, after, weight] = [steps[card], ways[card], weights[card]];
      if (!step || !after || !weight) break;
      // If rounding overshoots the last owner's share, that owner still gets the card.
      let chosen = 0;
      let share = 0;
      for (let owner = 0; owner < owners && left >= share; owner++) {
        const next = step[state * owners + owner] ?? DEAD;
        const onward = next === DEAD ? 0 : (after[next] ?? 0) * (weight[owner] ?? 1);
        if (onward === 0) continue;
        left -= share;
        share = onward;
        chosen = owner;
      }
      deal[chosen] = (deal[chosen] ?? 0) | (cards[card] ?? 0);
      state = step[state * owners + chosen] ?? 0;
      left /= weight[chosen] ?? 1;
      bias *= weight[chosen] ?? 1;
    }
    return { deal, bias };
  });
}

const LATTICE_STATES = 20_000;

/** One of the deals that fit, each as likely as another. There must be one. */
export function drawDeal(notes: Notes, random: Random, latticeStates = LATTICE_STATES): Deal {
  const holdings = holdingsOf(notes);
  for (;;) {
    const loose = looseCards(holdings);
    if (!loose) throw new Error("No deal fits these notes");
    const lattice = latticeOf(loose, latticeStates);
    if (lattice)
      return itemAt(
        drawDeals(loose, lattice, () => 1, 1, random),
        0,
      ).deal;

    // Notes too tangled for a lattice get simpler with each card that is placed by its odds.
    const { deals, holding } = tallySieve(loose);
    let left = (deals * random(GRAINS)) / GRAINS;
    const owner = itemAt(holding, 0).findIndex((share) => (left -= share) < 0);
    itemAt(holdings, owner).has |= itemAt(loose.cards, 0);
  }
}
