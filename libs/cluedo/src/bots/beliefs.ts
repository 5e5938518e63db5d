import { sum, type Random, type Seat } from "@parlour/engine";
import { ROOM_SET, type CardSet } from "../deduction/card-sets";
import { drawDeals } from "../deduction/draw";
import { factsFrom, type Owner } from "../deduction/facts";
import { holdingsOf, type Deal } from "../deduction/holdings";
import { latticeOf } from "../deduction/lattice";
import { looseCards } from "../deduction/loose-cards";
import type { CluedoEvent } from "../types";
import { inquiriesIn, unseenSpares, type Inquiry } from "./inquiries";
import { readRivals } from "./rivals";

/** One way that the cards may lie. */
export interface Possibility {
  readonly deal: Deal;
  /** How many of the deal's hands are players', and so can answer. */
  readonly seats: number;
  /** The worlds' chances add up to 1. */
  readonly chance: number;
  /** The spares that an unrefuted suggestion could let it see. */
  readonly unseen: CardSet;
}

export interface World extends Possibility {
  /** For each seat, the cards that it would probably still allow in the envelope. */
  readonly open: readonly CardSet[];
}

// The whole budget of a decision's work.
const WORLDS = 1200;
const LATTICE_STATES = 100_000;

/**
 * Deals that fit a seat's facts, weighted by how well each explains the others' suggestions.
 * `null` if the facts are too tangled to draw from within the budget.
 */
export function imagineWorlds(
  events: readonly CluedoEvent[],
  seat: Seat,
  random: Random,
): World[] | null {
  const loose = looseCards(holdingsOf(factsFrom(events, seat)));
  const lattice = loose && latticeOf(loose, LATTICE_STATES);
  if (!loose || !lattice) return null;

  const inquiries = inquiriesIn(events, seat);
  const recent = { ...inquiries, past: inquiries.past.slice(-REMEMBERED) };
  const drawn = drawDeals(loose, lattice, leaningFrom(recent.past), WORLDS, random);
  const worlds = drawn.map(({ deal, bias }) => {
    const { likelihood, open } = readRivals(recent, deal, seat, random(2 ** 30));
    return {
      deal,
      seats: inquiries.seats,
      chance: likelihood / bias,
      open,
      unseen: unseenSpares(deal, inquiries),
    };
  });
  const total = sum(worlds.map(({ chance }) => chance));
  for (const world of worlds) world.chance /= total;
  return worlds;
}

/** More suggestions than a usual game has. It bounds the work, and keeps weights above zero. */
const REMEMBERED = 60;

/** Draws fewer of the deals that would get little weight: those where rivals name their own cards. */
function leaningFrom(past: readonly Inquiry[]): (card: CardSet, owner: Owner) => number {
  return (card, owner) => {
    const isNamed = past.some(({ asker, cards }) => asker === owner && cards & card);
    if (!isNamed) return 1;
    return card & ROOM_SET ? 0.5 : 0.2;
  };
}
