import { sum, type Seat } from "@parlour/engine";
import {
  ROOM_SET,
  singlesIn,
  sizeOf,
  SUSPECT_SET,
  WEAPON_SET,
  type CardSet,
} from "../deduction/card-sets";
import { envelopeOf, type Deal } from "../deduction/holdings";
import { unseenSpares, type CommonKnowledge, type Inquiries, type Inquiry } from "./inquiries";

/** How the rivals' play looks if one deal is the true one. */
export interface Reading {
  /** In proportion to the chance that they would have asked what they did. */
  readonly likelihood: number;
  /** For each seat, the cards that it probably still allows in the envelope. */
  readonly open: readonly CardSet[];
}

// A rival is either frank or a bluffer. These are the chances that a suspect or a weapon which it
// names is its own; its suggestions so far say which of the two it more likely is.
const FRANK_BLUFFS = 0.01;
const BLUFFER_BLUFFS = 0.27;
const BLUFFERS = 0.3;
/** The chance of naming any card on a whim, so that no suggestion ever rules a deal out. */
const WHIM = 0.02;
/** How likely a room of no interest is beside a wanted one, when chosen and when walked into. */
const IDLE_CHOICE = 0.1;
const IDLE_VISIT = 0.3;

/** Plays the game's suggestions over as each rival would have noted them under this deal. */
export function readRivals(inquiries: Inquiries, deal: Deal, me: Seat, luck: number): Reading {
  const { past, now, seats } = inquiries;
  const located = deal.slice(0, seats);
  const row = rowIn(deal, inquiries, luck);
  const spares = sum(row);
  // A card that no other seat holds may yet be a spare, to one who has not seen them all.
  const openFor = (seat: Seat, common: CommonKnowledge): CardSet => {
    const known = located[seat] ?? 0;
    return openTo(seat, known, common, spares & ~known ? 0 : envelopeOf(deal));
  };
  const ifFrank = located.map(() => 1 - BLUFFERS);
  const ifBluffer = located.map(() => BLUFFERS);
  let likelihood = 1;
  let coins = luck;

  for (const inquiry of past) {
    const { asker, cards, refuter, before } = inquiry;
    if (asker !== me) {
      const hand = deal[asker] ?? 0;
      const open = openFor(asker, before);
      const named = (bluffs: number): number =>
        naming(cards, SUSPECT_SET, open, hand, bluffs) *
        naming(cards, WEAPON_SET, open, hand, bluffs);
      ifFrank[asker] = (ifFrank[asker] ?? 0) * named(FRANK_BLUFFS);
      ifBluffer[asker] = (ifBluffer[asker] ?? 0) * named(BLUFFER_BLUFFS);
      likelihood *= visiting(inquiry, open, hand);
    }
    if (inquiry.spare !== null)
      located[asker] = (located[asker] ?? 0) | sum(row.slice(0, inquiry.spare + 1));
    if (refuter === null) continue;

    const held = deal[refuter] ?? 0;
    let shown = inquiry.shown || cards & held & (located[asker] ?? 0);
    if (shown === 0) {
      // A suspect or weapon that the asker named again was hardly the card shown.
      const choices = cards & held;
      const likely = choices & ~(inquiry.askedLater & ~ROOM_SET) || choices;
      likelihood *= sizeOf(likely) / sizeOf(choices);
      coins = (coins >>> 1) | (coins << 31);
      shown = coins & 1 ? likely & -likely : 1 << (31 - Math.clz32(likely));
    }
    const possible = cards & (before.may[refuter] ?? 0);
    for (let seat = 0; seat < located.length; seat++) {
      const known = located[seat] ?? 0;
      const left = seat === asker ? shown : possible & ~(known & ~held);
      if (seat === asker || (left & (left - 1)) === 0) located[seat] = known | left;
    }
  }

  located.forEach((_, seat) => (likelihood *= (ifFrank[seat] ?? 0) + (ifBluffer[seat] ?? 0)));
  return { likelihood, open: located.map((_, seat) => openFor(seat, now)) };
}

/** The spares in their row: those that were seen, then the deal's others from a random one on. */
function rowIn(deal: Deal, inquiries: Inquiries, luck: number): CardSet[] {
  const unseen = singlesIn(unseenSpares(deal, inquiries));
  const first = luck % Math.max(1, unseen.length);
  return [...inquiries.spares, ...unseen.slice(first), ...unseen.slice(0, first)];
}

function openTo(seat: Seat, located: CardSet, common: CommonKnowledge, envelope: CardSet): CardSet {
  const settled = (common.noOtherHolds[seat] ?? 0) & envelope;
  let open = common.open & ~located;
  if (settled & SUSPECT_SET) open &= settled | ~SUSPECT_SET;
  if (settled & WEAPON_SET) open &= settled | ~WEAPON_SET;
  if (settled & ROOM_SET) open &= settled | ~ROOM_SET;
  return open;
}

/** The chance of naming the one of `cards` that is of this kind, over that of a blind choice. */
function naming(
  cards: CardSet,
  kind: CardSet,
  open: CardSet,
  hand: CardSet,
  bluffs: number,
): number {
  const card = cards & kind;
  const own = hand & kind;
  if (card & own) return WHIM + (sizeOf(kind) * bluffs) / sizeOf(own);
  if (card & open) return WHIM + (sizeOf(kind) * (own ? 1 - bluffs : 1)) / sizeOf(open & kind);
  return WHIM;
}

function visiting({ cards, choseRoom }: Inquiry, open: CardSet, hand: CardSet): number {
  // With the room settled, one's own rooms serve as well for asking about the rest.
  const wanted = (sizeOf(open & ROOM_SET) === 1 ? open | hand : open) & ROOM_SET;
  const idle = choseRoom ? IDLE_CHOICE : IDLE_VISIT;
  const share = sizeOf(wanted) / sizeOf(ROOM_SET);
  return (cards & wanted ? 1 : idle) / (share + idle * (1 - share));
}
