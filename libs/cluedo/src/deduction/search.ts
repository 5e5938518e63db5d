import { itemAt } from "@parlour/engine";
import { CARDS } from "../cards";
import { indexOfSingle, KIND_SETS, singlesIn, sizeOf, type CardSet } from "./card-sets";
import { copyOf, envelopeOf, propagate, type Deal, type Holding } from "./holdings";

/**
 * Looks for one deal that fits. It deals the cards without regard to the "one of" facts, and
 * branches only on one that this deal breaks, so the notes of a real game take a few steps.
 */
export function searchDeal(holdings: readonly Holding[], steps: number): Deal | "none" | "gave-up" {
  let stepsLeft = steps;

  const explore = (known: readonly Holding[]): Deal | "none" | "gave-up" => {
    if (stepsLeft-- <= 0) return "gave-up";
    const deal = propagate(known) ? matchCards(known) : null;
    if (!deal) return "none";
    const broken = tightestBroken(known, deal);
    if (!broken) return deal;

    for (const card of singlesIn(broken.cards)) {
      const branch = copyOf(known);
      itemAt(branch, broken.owner).has |= card;
      const found = explore(branch);
      if (found !== "none") return found;
      itemAt(known, broken.owner).may &= ~card;
    }
    return "none";
  };
  return explore(copyOf(holdings));
}

function tightestBroken(
  holdings: readonly Holding[],
  deal: Deal,
): { owner: number; cards: CardSet } | undefined {
  let tightest: { owner: number; cards: CardSet } | undefined;
  for (const [owner, { may, oneOf }] of holdings.entries()) {
    const hand = itemAt(deal, owner);
    for (const set of oneOf) {
      if (set & hand) continue;
      const cards = set & may;
      if (!tightest || sizeOf(cards) < sizeOf(tightest.cards)) tightest = { owner, cards };
    }
  }
  return tightest;
}

/** Fills every empty place in a hand or the envelope with a card that may lie there. */
function matchCards(holdings: readonly Holding[]): Deal | null {
  const envelope = envelopeOf(holdings);
  const places: { owner: number; takes: CardSet }[] = [];
  holdings.forEach((holding, owner) => {
    const takes = holding.may & ~holding.has;
    if (holding === envelope) {
      for (const kind of KIND_SETS) {
        if (!(kind & holding.has)) places.push({ owner, takes: takes & kind });
      }
    } else {
      for (let held = sizeOf(holding.has); held < holding.size; held++) {
        places.push({ owner, takes });
      }
    }
  });

  const placeOf = CARDS.map(() => -1);
  let placed = 0;
  let tried = 0;
  const fill = (place: number): boolean => {
    const { takes } = itemAt(places, place);
    for (let left = takes & ~tried; left !== 0; left = takes & ~tried) {
      const choices = left & ~placed || left;
      const card = choices & -choices;
      tried |= card;
      if (!(card & placed) || fill(itemAt(placeOf, indexOfSingle(card)))) {
        placed |= card;
        placeOf[indexOfSingle(card)] = place;
        return true;
      }
    }
    return false;
  };
  for (let place = 0; place < places.length; place++) {
    tried = 0;
    if (!fill(place)) return null;
  }

  const deal = holdings.map(({ has }) => has);
  placeOf.forEach((place, card) => {
    if (place < 0) return;
    const { owner } = itemAt(places, place);
    deal[owner] = itemAt(deal, owner) | (1 << card);
  });
  return deal;
}
