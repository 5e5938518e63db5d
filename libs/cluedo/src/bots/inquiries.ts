import { itemAt, range, sum, type Seat } from "@parlour/engine";
import { cardsOf } from "../cards";
import { ALL_CARDS, setOf, type CardSet } from "../deduction/card-sets";
import { factsFrom, factsOf, seatsIn } from "../deduction/facts";
import { addFact, envelopeOf, holdingsOf, propagate, type Deal } from "../deduction/holdings";
import { hasSpares } from "../spares";
import type { CluedoEvent } from "../types";

/** What the whole table could tell at one moment. */
export interface CommonKnowledge {
  /** For each owner, the cards not ruled out. */
  readonly may: readonly CardSet[];
  /** For each seat, the cards that no other seat can hold. */
  readonly noOtherHolds: readonly CardSet[];
  readonly open: CardSet;
}

/** A suggestion and its answer, as one seat saw them. */
export interface Inquiry {
  readonly asker: Seat;
  readonly cards: CardSet;
  /** It was made without a roll, so the room was a choice and not where the dice led. */
  readonly choseRoom: boolean;
  readonly before: CommonKnowledge;
  refuter: Seat | null;
  /** Empty unless this seat saw the card. */
  shown: CardSet;
  /** The place in the row of the spare that the asker then looked at. */
  spare: number | null;
  /** The cards of the asker's later suggestions. */
  askedLater: CardSet;
}

export interface Inquiries {
  readonly past: readonly Inquiry[];
  readonly now: CommonKnowledge;
  readonly seats: number;
  /** The spares that this seat has seen, in the order of their row. */
  readonly spares: readonly CardSet[];
}

export function inquiriesIn(events: readonly CluedoEvent[], seat: Seat): Inquiries {
  const commonAt = commonKnowledge(events);
  const past: Inquiry[] = [];
  const spares: CardSet[] = [];
  events.forEach((event, index) => {
    const last = past.at(-1);
    if (event.type === "suggested") {
      const cards = setOf(cardsOf(event));
      for (const earlier of past) if (earlier.asker === event.seat) earlier.askedLater |= cards;
      past.push({
        asker: event.seat,
        cards,
        choseRoom: events[index - 1]?.type !== "moved",
        before: commonAt(index),
        refuter: null,
        shown: 0,
        spare: null,
        askedLater: 0,
      });
    } else if (event.type === "refuted" && last) {
      last.refuter = event.seat;
      if (event.seat === seat || last.asker === seat) last.shown = setOf([event.card]);
    } else if (event.type === "peeked" && last) {
      last.spare = past.filter(({ asker, spare }) => asker === event.seat && spare !== null).length;
      if (event.seat === seat) spares.push(setOf([event.card]));
    }
  });
  return { past, now: commonAt(events.length), seats: seatsIn(events), spares };
}

/** The spares of a deal that the seat has yet to look at. */
export function unseenSpares(deal: Deal, { seats, spares }: Inquiries): CardSet {
  return hasSpares(seats) ? itemAt(deal, seats) & ~sum(spares) : 0;
}

/** Gives what was common knowledge before an event. Ask in rising order. */
function commonKnowledge(events: readonly CluedoEvent[]): (event: number) => CommonKnowledge {
  const { handSizes, findings } = factsFrom(events, null);
  const seats = range(seatsIn(events));
  const holdings = holdingsOf({ handSizes, facts: [] });
  let read = 0;

  return (event) => {
    for (; read < findings.length && itemAt(findings, read).event < event; read++) {
      for (const fact of factsOf(itemAt(findings, read), handSizes.length)) addFact(holdings, fact);
    }
    propagate(holdings);
    const may = holdings.map((holding) => holding.may);
    const noOtherHolds = seats.map((seat) =>
      seats.reduce(
        (left, other) => (other === seat ? left : left & ~itemAt(may, other)),
        ALL_CARDS,
      ),
    );
    return { may, noOtherHolds, open: envelopeOf(may) };
  };
}
