import type { Card, CluedoCommand, CluedoContext, Kind, Place, Walk } from "@parlour/cluedo";
import type { NotebookMarks } from "@parlour/ui";
import type { ReactNode } from "react";
import type { Notes } from "../notebook/useNotes";
import type { Wording } from "../words/wording";
import type { Draft } from "./draft";

/** All that a player decides from. */
export interface DecisionInput {
  readonly words: Wording;
  readonly context: CluedoContext;
  readonly legal: readonly CluedoCommand[];
  readonly walks: readonly Walk[] | undefined;
  readonly isPhone: boolean;
  readonly notes: Notes;
  readonly marks: NotebookMarks["marks"];
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly send: (command: CluedoCommand) => void;
  readonly onPreview: (place: Place | undefined) => void;
  /** Brings the cards to choose from back into sight, where they can be out of it. */
  readonly showChoice: (() => void) | undefined;
}

/** One card of each of some kinds, for a suggestion or an accusation. */
export interface Choice {
  readonly title: string;
  readonly kinds: readonly Kind[];
  readonly cards: Draft["cards"];
  readonly onChoose: (card: Card) => void;
}

/** What a player is asked, and the means to answer. The keyboard goes to the first `data-first`. */
export interface Decision {
  readonly id: string;
  readonly text: string;
  readonly actions?: ReactNode;
  readonly picker?: {
    readonly title: string;
    readonly content: ReactNode;
    readonly isNarrow?: boolean;
  };
  /** What the picker offers, if a phone's notebook can offer it instead. */
  readonly choice?: Choice;
  /** What Escape does. */
  readonly cancel?: () => void;
}

export function may(legal: readonly CluedoCommand[], type: CluedoCommand["type"]): boolean {
  return legal.some((command) => command.type === type);
}

/** The cards that may be named or shown. */
export function cardsIn(legal: readonly CluedoCommand[]): Card[] {
  return legal.flatMap((command) => ("card" in command ? command.card : []));
}
