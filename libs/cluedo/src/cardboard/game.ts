// A game at a cardboard table, as one player writes it down.
import { range, sum, type Seat, type Viewer } from "@parlour/engine";
import { CARDS, KINDS, type Card, type Suspect, type Triple } from "../cards";
import type { Fact, Pile } from "../deduction/facts";

export const CARDBOARD_PLAYERS = { min: 2, max: 6 } as const;
/** Of players and piles together: as many as `parlour deduce` reads. */
export const MAX_HANDS = 6;
export const DEALT_CARDS = CARDS.length - KINDS.length;
/** How many spares the publisher's rule gives a game for two. */
export const USUAL_SPARES = 4;

export interface Player {
  /** May be empty: the pawn then names the player. */
  readonly name: string;
  readonly suspect: Suspect;
  readonly handSize: number;
}

/** All that is known before the first turn. */
export interface Seating {
  /** In turn order. */
  readonly players: readonly Player[];
  /** `null` only for notes that list nobody's whole hand. */
  readonly you: Viewer;
  readonly hand: readonly Card[];
  readonly faceUp: readonly Card[];
}

export interface SuggestionEntry extends Triple {
  readonly type: "suggestion";
  readonly seat: Seat;
  /** Everyone between the asker and this seat passed. `null` if everyone did. */
  readonly answerer: Seat | null;
  /** The card shown, if you saw it. */
  readonly card: Card | null;
}

export type Entry =
  | SuggestionEntry
  | { readonly type: "clue"; readonly card: Card; readonly holder: Seat | null }
  /** A wrong one: a right one ends the game. */
  | ({ readonly type: "accusation"; readonly seat: Seat } & Triple)
  | { readonly type: "spare"; readonly card: Card }
  /** From a file that was written by hand. */
  | { readonly type: "fact"; readonly fact: Fact };

export interface CardboardGame extends Seating {
  readonly entries: readonly Entry[];
  /** Pencil marks, by cell. */
  readonly marks: Readonly<Record<string, string>>;
}

/** The dealt cards that are neither in a hand nor face up. Only a game for two may have any. */
export function sparesIn({ players, faceUp }: Seating): number {
  return DEALT_CARDS - sum(players.map(({ handSize }) => handSize)) - faceUp.length;
}

export function pilesIn(seating: Seating): Pile[] {
  return [
    ...(sparesIn(seating) > 0 ? ["spares" as const] : []),
    ...(seating.faceUp.length > 0 ? ["faceUp" as const] : []),
  ];
}

/** The players' hands, then the piles'. */
export function handSizesIn(seating: Seating): number[] {
  const piles = [sparesIn(seating), seating.faceUp.length].filter((size) => size > 0);
  return [...seating.players.map(({ handSize }) => handSize), ...piles];
}

/** How the cards fall if they go round from the first player. */
export function usualHandSizes(players: number, faceUp: number): number[] {
  const dealt = DEALT_CARDS - (players === 2 ? Math.max(USUAL_SPARES, faceUp) : faceUp);
  return range(players).map((seat) => Math.ceil((dealt - seat) / players));
}

/** Why a seating is not that of a real deal. */
export function seatingFault(seating: Seating): "sizes" | "hand" | "twice" | undefined {
  const { players, you, hand, faceUp } = seating;
  const spares = sparesIn(seating);
  if (spares < 0 || (spares > 0 && players.length > 2)) return "sizes";
  if (handSizesIn(seating).length > MAX_HANDS) return "sizes";
  if (you === null && handSizesIn(seating).length === 2) return "hand";
  if (hand.length !== (you === null ? 0 : players[you]?.handSize)) return "hand";
  return new Set([...hand, ...faceUp]).size < hand.length + faceUp.length ? "twice" : undefined;
}

/** The other players, in the order in which they answer this one. */
export function seatsAfter({ players }: Seating, seat: Seat): Seat[] {
  return range(players.length - 1).map((step) => (seat + 1 + step) % players.length);
}

export function passersOf(seating: Seating, { seat, answerer }: SuggestionEntry): Seat[] {
  const order = seatsAfter(seating, seat);
  return answerer === null ? order : order.slice(0, order.indexOf(answerer));
}

/** Whose turn follows the last that was entered. A wrong accuser has no more turns. */
export function nextAsker(game: CardboardGame): Seat {
  const turns = game.entries.filter((entry) => "seat" in entry);
  const last = turns.at(-1)?.seat;
  if (last === undefined) return 0;
  const out = turns.filter(({ type }) => type === "accusation").map(({ seat }) => seat);
  return seatsAfter(game, last).find((seat) => !out.includes(seat)) ?? last;
}
