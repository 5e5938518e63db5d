import { itemAt, range, type Seat, type Setup } from "@parlour/engine";
import { isRoom, roomBehind, STARTS, type Place } from "./board";
import { cardsOf, CLUES, SUSPECTS, tripleOf, type Card } from "./cards";
import type { Cluedo, CluedoContext as Context, EventOf } from "./types";

export function beforeTheDeal({ options, seats, roles = [] }: Setup<Cluedo>): Context {
  return {
    options,
    seats,
    suspects: SUSPECTS.filter((suspect) => roles.includes(suspect)),
    hands: [],
    spares: [],
    sparesSeen: range(seats).map(() => 0),
    envelope: null,
    pawns: STARTS,
    weapons: {},
    turn: 0,
    out: [],
    carried: [],
    cluesLeft: CLUES,
    dice: null,
    clue: null,
    suggestion: null,
    winners: [],
  };
}

/** Where the pawn of the seat on turn stands. */
export function moverPlace({ pawns, suspects, turn }: Context): Place {
  return pawns[itemAt(suspects, turn)];
}

/** The seat that answers the suggestion next; the suggester's own once all have passed. */
export function askedSeat({ turn, suggestion, seats }: Context): Seat {
  return (turn + 1 + (suggestion?.passed.length ?? 0)) % seats;
}

/** The suggested cards that a seat is known to hold. */
export function cardsToShow({ hands, suggestion }: Context, seat: Seat): Card[] {
  return suggestion ? cardsOf(suggestion).filter((card) => hands[seat]?.includes(card)) : [];
}

export function holderOf({ hands }: Context, card: Card): Seat | null {
  const seat = hands.findIndex((hand) => hand.includes(card));
  return seat < 0 ? null : seat;
}

export function maySuggestInPlace(context: Context): boolean {
  const invited = context.options.stayToSuggest || context.carried.includes(context.turn);
  return invited && isRoom(moverPlace(context));
}

export function deal(event: EventOf<"dealt">): Partial<Context> {
  const { pawns, hands, spares = [], envelope, weapons } = event;
  return { suspects: pawns, hands, spares, envelope, weapons };
}

export function drawClue({ cluesLeft }: Context, { clue }: EventOf<"clueDrawn">): Partial<Context> {
  const left = cluesLeft.filter((other) => other !== clue);
  return { clue, cluesLeft: left.length > 0 ? left : CLUES };
}

export function movePawn(context: Context, to: Place | undefined): Partial<Context> {
  return to ? { pawns: { ...context.pawns, [itemAt(context.suspects, context.turn)]: to } } : {};
}

export function suggest(context: Context, event: EventOf<"suggested">): Partial<Context> {
  const { suspect, weapon, room } = event;
  const owner = context.suspects.indexOf(suspect);
  // Ruling: being named while already in the room is not being carried there.
  const isCarried = owner >= 0 && context.pawns[suspect] !== room;
  return {
    pawns: { ...context.pawns, [suspect]: room },
    weapons: { ...context.weapons, [weapon]: room },
    carried: isCarried ? [...new Set([...context.carried, owner])] : context.carried,
    suggestion: { ...tripleOf(event), passed: [], refuted: null },
  };
}

export function pass({ suggestion }: Context, { seat }: EventOf<"passed">): Partial<Context> {
  return { suggestion: suggestion && { ...suggestion, passed: [...suggestion.passed, seat] } };
}

export function refute(
  { suggestion }: Context,
  { seat, card }: EventOf<"refuted">,
): Partial<Context> {
  return { suggestion: suggestion && { ...suggestion, refuted: { seat, card } } };
}

/** Ruling: a wrong accuser sees the envelope, and steps out of any doorway into its room. */
export function retire(context: Context, event: EventOf<"accused">): Partial<Context> {
  const place = moverPlace(context);
  return {
    ...movePawn(context, isRoom(place) ? undefined : roomBehind(place)),
    out: [...context.out, context.turn],
    envelope: event.envelope ?? context.envelope,
  };
}

export function passTurn({ turn, seats, out, carried }: Context): Partial<Context> {
  let next = (turn + 1) % seats;
  while (out.includes(next)) next = (next + 1) % seats;
  return {
    turn: next,
    carried: carried.filter((seat) => seat !== turn),
    dice: null,
    clue: null,
    suggestion: null,
  };
}
