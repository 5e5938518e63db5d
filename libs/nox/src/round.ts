import { itemAt, range, type Seat, type Setup } from "@parlour/engine";
import { DECK_SIZE, deckWithout, HAND_SIZE, type Card } from "./cards";
import { FULL_ROW, lay } from "./rows";
import type { EventOf, Nox, NoxContext as Context, Play } from "./types";

export function beforeTheDeal({ options, seats }: Pick<Setup<Nox>, "options" | "seats">): Context {
  return {
    options,
    seats,
    turn: 0,
    hands: range(seats).map(() => []),
    rows: range(seats).map(() => []),
    deck: DECK_SIZE,
    rounds: [],
    totals: range(seats).map(() => 0),
    winners: [],
  };
}

/** Ruling: seat 0 starts the first round, and each later round starts one seat further on. */
export function starter({ rounds, seats }: Context): Seat {
  return rounds.length % seats;
}

/** The cards that this viewer cannot place: on the whole state, exactly the deck. */
export function unseenCards({ hands, rows }: Context): Card[] {
  // `flat` is several times slower, and this runs for every draw.
  const stacks = hands.concat(...rows);
  return deckWithout(([] as (Card | null)[]).concat(...stacks));
}

export function endsRound({ rows, hands, deck }: Context, { card, row, onto }: Play): boolean {
  const isLastCard = deck === 0 && hands.flat().length === 1;
  return isLastCard || lay(itemAt(rows, row), card, onto).length === FULL_ROW;
}

export function deal({ seats }: Context, { first, hands }: EventOf<"dealt">): Partial<Context> {
  return { turn: first, hands, rows: hands.map(() => []), deck: DECK_SIZE - seats * HAND_SIZE };
}

export function play({ hands, rows }: Context, event: EventOf<"played">): Partial<Context> {
  const { seat, card, row, onto } = event;
  const hand = itemAt(hands, seat);
  const held = hand.includes(card) ? hand.indexOf(card) : hand.indexOf(null);
  return {
    hands: hands.with(seat, hand.toSpliced(held, 1)),
    rows: rows.with(row, lay(itemAt(rows, row), card, onto)),
  };
}

export function draw({ hands, deck }: Context, { seat, card }: EventOf<"drew">): Partial<Context> {
  return { hands: hands.with(seat, [...itemAt(hands, seat), card]), deck: deck - 1 };
}

export function passTurn({ turn, seats }: Context): Partial<Context> {
  return { turn: (turn + 1) % seats };
}
