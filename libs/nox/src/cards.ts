import { range } from "@parlour/engine";

/** A card is its number, 1 to 15. */
export type Card = number;

export const HIGHEST_CARD = 15;
const COPIES = 6;
export const HAND_SIZE = 3;
export const NUMBERS: readonly Card[] = range(HIGHEST_CARD).map((index) => index + 1);
export const DECK_SIZE = HIGHEST_CARD * COPIES;

export const COLOURS = ["blue", "green", "orange"] as const;
export type Colour = (typeof COLOURS)[number];

export const NUMBERS_OF: Readonly<Record<Colour, readonly Card[]>> = {
  blue: [1, 4, 9, 11, 15],
  green: [2, 5, 7, 12, 14],
  orange: [3, 6, 8, 10, 13],
};

export function colourOf(card: Card): Colour {
  if (NUMBERS_OF.blue.includes(card)) return "blue";
  return NUMBERS_OF.green.includes(card) ? "green" : "orange";
}

/** The 90 cards less the given ones, rising. */
export function deckWithout(gone: readonly (Card | null)[]): Card[] {
  const copies = NUMBERS.map(() => COPIES);
  for (const card of gone) if (card !== null) copies[card - 1] = (copies[card - 1] ?? 0) - 1;
  const deck: Card[] = [];
  copies.forEach((count, index) => {
    for (let copy = 0; copy < count; copy++) deck.push(index + 1);
  });
  return deck;
}
