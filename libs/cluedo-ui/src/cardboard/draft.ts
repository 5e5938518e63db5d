// The entry that is being made, one tap at a time.
import { cardsOf, kindOf, nextAsker, sparesIn, tripleOf } from "@parlour/cluedo";
import type { Card, CardboardGame, Entry, Triple } from "@parlour/cluedo";
import type { Seat } from "@parlour/engine";

export interface Draft {
  readonly type: Exclude<Entry["type"], "fact">;
  /** Who asks or accuses. Absent while it is simply the next player. */
  readonly seat?: Seat;
  readonly cards: Partial<Triple>;
  /** Who showed a card; `null` for nobody. */
  readonly answerer?: Seat | null;
  readonly shown?: Card | null;
  /** A step that was asked for, instead of the one that the cards call for. */
  readonly step?: "seat" | "shown";
  /** The number of the entry that this one will replace. */
  readonly replaces?: number;
}

export const NEW_TURN: Draft = { type: "suggestion", cards: {} };

/** A draft that needs more taps, or the entry that it has become. */
export type Progress = { readonly draft: Draft } | { readonly entry: Entry };

/** Whether a tap has gone into it. The question about a spare comes by itself. */
export function isHalfMade({ type, seat, cards }: Draft): boolean {
  const isChosen = type === "clue" || type === "accusation";
  return isChosen || seat !== undefined || Object.keys(cards).length > 0;
}

export function seatOf(game: CardboardGame, draft: Draft): Seat {
  return draft.seat ?? nextAsker(game);
}

export function takesOneCard({ type }: Draft): boolean {
  return type === "clue" || type === "spare";
}

function tripleIn({ cards: { suspect, weapon, room } }: Draft): Triple | undefined {
  return suspect && weapon && room && { suspect, weapon, room };
}

/** The draft's cards, once it has all that it needs. */
export function cardsIn(draft: Draft): Card[] | undefined {
  const triple = tripleIn(draft);
  const [one] = Object.values(draft.cards);
  return takesOneCard(draft) ? one && [one] : triple && cardsOf(triple);
}

export function withCard(draft: Draft, card: Card): Draft {
  const others = takesOneCard(draft) ? {} : draft.cards;
  return { ...draft, cards: { ...others, [kindOf(card)]: card }, step: undefined };
}

/** The entry that a draft stands for, if it is whole. */
export function entryOf(game: CardboardGame, draft: Draft): Entry | undefined {
  const { type, answerer } = draft;
  const seat = seatOf(game, draft);
  const cards = cardsIn(draft) ?? [];
  const [card] = cards;
  const triple = tripleIn(draft);
  if (type === "spare") return card && { type, card };
  if (type === "accusation") return triple && { type, seat, ...triple };
  if (answerer === undefined) return undefined;
  if (type === "clue") return card && { type, card, holder: answerer };
  if (!triple || answerer === seat) return undefined;
  const youSaw = answerer !== null && (seat === game.you || answerer === game.you);
  const shown = youSaw ? cards.find((each) => each === draft.shown) : undefined;
  return { type, seat, ...triple, answerer, card: shown ?? null };
}

export function progressOf(game: CardboardGame, draft: Draft): Progress {
  const entry = entryOf(game, draft);
  return entry ? { entry } : { draft };
}

/** The cards that the answerer may have shown: of yours, only those that you hold. */
export function showableIn(game: CardboardGame, draft: Draft): Card[] {
  const cards = cardsIn(draft) ?? [];
  return draft.answerer === game.you ? cards.filter((card) => game.hand.includes(card)) : cards;
}

/** Naming the answerer ends a turn, unless you saw the card and it could be more than one. */
export function withAnswerer(game: CardboardGame, given: Draft, answerer: Seat | null): Progress {
  const draft = { ...given, answerer };
  const youSaw = answerer !== null && [seatOf(game, draft), answerer].includes(game.you ?? -1);
  if (draft.type !== "suggestion" || !youSaw) return progressOf(game, draft);
  const [shown = null, another] = showableIn(game, draft);
  return another ? { draft: { ...draft, step: "shown" } } : progressOf(game, { ...draft, shown });
}

export function draftOf(entry: Exclude<Entry, { type: "fact" }>, replaces: number): Draft {
  const start = { type: entry.type, cards: {}, replaces };
  switch (entry.type) {
    case "suggestion": {
      const { seat, answerer, card: shown } = entry;
      return { ...start, seat, cards: tripleOf(entry), answerer, shown };
    }
    case "accusation":
      return { ...start, seat: entry.seat, cards: tripleOf(entry) };
    case "clue":
      return withCard({ ...start, answerer: entry.holder }, entry.card);
    case "spare":
      return withCard(start, entry.card);
  }
}

/** In a game for two, you look at a spare when your suggestion goes unanswered. */
export function draftAfter(game: CardboardGame, added: Entry): Draft {
  const seen = new Set(game.entries.flatMap((entry) => (entry.type === "spare" ? entry.card : [])));
  const looks = added.type === "suggestion" && added.seat === game.you && added.answerer === null;
  return looks && seen.size < sparesIn(game) ? { type: "spare", cards: {} } : NEW_TURN;
}
