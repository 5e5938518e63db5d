import {
  CARDS,
  kindOf,
  nextSpare,
  ROOMS,
  SUSPECTS,
  tripleOf,
  WEAPONS,
  type Card,
  type CluedoContext,
  type Kind,
  type NotebookGrid,
  type Triple,
} from "@parlour/cluedo";
import { useState } from "react";
import { isUnrefuted } from "../table/turn-so-far";

/** What a player is putting together. None of it is sent until it is confirmed. */
export interface Draft {
  readonly step?: "suggest" | "accuse" | "confirm";
  readonly cards?: Partial<Record<Kind, Card>>;
}

const BLANK: Draft = {};

/** A draft lasts for one moment of the game, and through any lost connection within it. */
export function useDraft(at: number): [Draft, (draft: Draft) => void] {
  const [kept, keep] = useState({ at, draft: BLANK });
  return [kept.at === at ? kept.draft : BLANK, (draft) => keep({ at, draft })];
}

export function isAccusing({ step }: Draft): boolean {
  return step === "accuse" || step === "confirm";
}

export function withCard(draft: Draft, card: Card): Draft {
  return { ...draft, cards: { ...draft.cards, [kindOf(card)]: card } };
}

export function chosenIn({ cards }: Draft): Partial<Triple> {
  return {
    suspect: SUSPECTS.find((card) => card === cards?.suspect),
    weapon: WEAPONS.find((card) => card === cards?.weapon),
    room: ROOMS.find((card) => card === cards?.room),
  };
}

/** The cards that the notebook has placed in the envelope. */
export function solvedCards({ rows, seats }: NotebookGrid): Card[] {
  return CARDS.filter((card) => rows[card].cells[seats]?.mark === "has");
}

/** An accusation starts from an unrefuted suggestion, and from what the notebook is sure of. */
export function freshAccusation(context: CluedoContext, grid: NotebookGrid): Draft {
  const { suggestion, seats, turn } = context;
  // While a spare is unseen, any card that went unrefuted may be that one.
  const isTelling = isUnrefuted(suggestion, seats) && nextSpare(context, turn) === undefined;
  const cards = suggestion && isTelling ? tripleOf(suggestion) : {};
  return solvedCards(grid).reduce(withCard, { step: "accuse", cards });
}
