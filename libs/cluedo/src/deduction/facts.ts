import { range, type Seat, type Viewer } from "@parlour/engine";
import { CARDS, cardsOf, type Card } from "../cards";
import type { CluedoEvent, EventOf, Hand } from "../types";

export type Fact =
  | { readonly seat: Seat; readonly has: readonly Card[] }
  | { readonly seat: Seat; readonly lacks: readonly Card[] }
  | { readonly seat: Seat; readonly hasOneOf: readonly Card[] }
  | { readonly notSolution: readonly Card[] };

/** What one detective knows of a deal. */
export interface Notes {
  /** Each seat's. In a game for two the spares are a third hand, which is never asked. */
  readonly handSizes: readonly number[];
  readonly facts: readonly Fact[];
}

/** Cards that are in nobody's hand, and are counted as one more hand after the seats'. */
export type Pile = "spares" | "faceUp";

/** A seat, or the number after the last seat for the envelope. */
export type Owner = number;

export type Source =
  /** The viewer was dealt this card. */
  | "inHand"
  /** The viewer was not dealt this card. */
  | "notInHand"
  /** `seat` showed the viewer this card, or `seat` is the spares and the viewer looked at it. */
  | "shown"
  /** `seat` holds this card, however that became known. */
  | "noted"
  /** `seat` had none of these three. */
  | "passed"
  /** `seat` showed `asker` one of these three. */
  | "showedOne"
  /** A clue made `seat` turn this card up. */
  | "revealed"
  /** A clue named this card, and nobody held it. */
  | "unheld"
  /** `seat` accused with these three, wrongly. */
  | "wrongAccusation"
  /** The viewer accused wrongly, and saw this card in the envelope. */
  | "sawEnvelope"
  /** `seat` accused rightly, naming this card. */
  | "solved";

/** One thing that a viewer learnt: as much as one sentence says. */
export interface Finding {
  /** The index of the event that taught it. */
  readonly event: number;
  readonly source: Source;
  readonly seat: Seat | null;
  readonly cards: readonly Card[];
  /** Whose suggestion was being answered. */
  readonly asker?: Seat;
}

export interface Knowledge extends Notes {
  readonly findings: readonly Finding[];
}

/** All that a viewer's own redacted events tell of the deal. */
export function factsFrom(events: readonly CluedoEvent[], viewer: Viewer): Knowledge {
  const hands = events[0]?.type === "dealt" ? holdersIn(events[0]) : [];
  const handSizes = hands.map((hand) => hand.length);
  const findings = findingsIn(events, viewer);
  const facts = findings.flatMap((finding) => factsOf(finding, handSizes.length));
  return { handSizes, facts, findings };
}

/** 0 before the deal. */
export function seatsIn([dealt]: readonly CluedoEvent[]): number {
  return dealt?.type === "dealt" ? dealt.hands.length : 0;
}

/** The cards of each owner but the envelope. */
export function holdersIn({ hands, spares = [] }: EventOf<"dealt">): readonly Hand[] {
  return spares.length > 0 ? [...hands, spares] : hands;
}

export function factsOf({ source, seat, cards }: Finding, seats: number): Fact[] {
  if (source === "wrongAccusation") return [{ notSolution: cards }];
  if (seat === null || isOfEnvelope(source)) {
    return range(seats).map((other) => ({ seat: other, lacks: cards }));
  }
  if (source === "showedOne") return [{ seat, hasOneOf: cards }];
  if (source === "passed" || source === "notInHand") return [{ seat, lacks: cards }];
  return [{ seat, has: cards }];
}

/** Whether a finding from this source puts its card in the envelope. */
export function isOfEnvelope(source: Source): boolean {
  return source === "unheld" || source === "sawEnvelope" || source === "solved";
}

function findingsIn(events: readonly CluedoEvent[], viewer: Viewer): Finding[] {
  const findings: Finding[] = [];
  let asked: { asker: Seat; cards: readonly Card[] } = { asker: 0, cards: [] };
  const seats = seatsIn(events);

  events.forEach((event, index) => {
    const note = (source: Source, seat: Seat | null, card: Card): void => {
      findings.push({ event: index, source, seat, cards: [card] });
    };
    if (event.type === "dealt" && viewer !== null) {
      const hand = event.hands[viewer] ?? [];
      for (const card of CARDS) note(hand.includes(card) ? "inHand" : "notInHand", viewer, card);
    } else if (event.type === "revealed") {
      note(event.holder === null ? "unheld" : "revealed", event.holder, event.card);
    } else if (event.type === "suggested") {
      asked = { asker: event.seat, cards: cardsOf(event) };
    } else if (event.type === "passed" && event.seat !== viewer) {
      findings.push({ event: index, source: "passed", seat: event.seat, ...asked });
    } else if (event.type === "peeked" && event.seat === viewer && event.card !== null) {
      const cards = [event.card];
      findings.push({ event: index, source: "shown", seat: seats, cards, asker: viewer });
    } else if (event.type === "refuted" && event.seat !== viewer) {
      const answer = { event: index, seat: event.seat, ...asked };
      findings.push(
        event.card !== null && asked.asker === viewer
          ? { ...answer, source: "shown", cards: [event.card] }
          : { ...answer, source: "showedOne" },
      );
    } else if (event.type === "accused") {
      const { seat, correct, envelope } = event;
      if (correct) for (const card of cardsOf(event)) note("solved", seat, card);
      else findings.push({ event: index, source: "wrongAccusation", seat, cards: cardsOf(event) });
      if (envelope && seat === viewer) {
        for (const card of cardsOf(envelope)) note("sawEnvelope", seat, card);
      }
    }
  });
  return findings;
}

/** The seats to which the viewer has shown a card in answer to their suggestions, rising. */
export function shownTo(events: readonly CluedoEvent[], viewer: Viewer, card: Card): Seat[] {
  const askers = new Set<Seat>();
  let asker = 0;
  for (const event of events) {
    if (event.type === "suggested") asker = event.seat;
    if (event.type === "refuted" && event.seat === viewer && event.card === card) askers.add(asker);
  }
  return [...askers].sort((left, right) => left - right);
}
