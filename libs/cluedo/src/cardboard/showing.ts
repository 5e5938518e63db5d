import type { Seat } from "@parlour/engine";
import { kindOf, type Card } from "../cards";
import type { NotebookGrid } from "../deduction/grid";

export interface Showing {
  readonly card: Card;
  readonly because: "askerHasSeen" | "othersHaveSeen" | "keepsRoom" | "allAlike";
}

/** Which of these cards gives `asker` least, by the `hard` bot's rule. */
export function whatToShow(
  { rows }: NotebookGrid,
  asker: Seat,
  cards: readonly Card[],
): Showing | undefined {
  const seen = cards.find((card) => rows[card].shownTo.includes(asker));
  if (seen) return { card: seen, because: "askerHasSeen" };
  // Rooms are the slowest to cross off, so they are the last to be given away.
  const others = cards.filter((card) => kindOf(card) !== "room");
  const seers = (card: Card): number => rows[card].shownTo.length;
  const [card = cards[0]] = others.toSorted((left, right) => seers(right) - seers(left));
  if (!card) return undefined;
  if (seers(card) > 0) return { card, because: "othersHaveSeen" };
  return { card, because: others.length < cards.length ? "keepsRoom" : "allAlike" };
}
