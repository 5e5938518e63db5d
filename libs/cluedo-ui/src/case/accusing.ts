import { CARDS, cardsOf, type CaseDate, type DailyCase, type Triple } from "@parlour/cluedo";
import { sameItems } from "@parlour/engine";
import { useState } from "react";
import type { Decision } from "../choosing/decision";
import { chosenIn, isAccusing, withCard, type Draft } from "../choosing/draft";
import { accusation } from "../choosing/theories";
import { whereaboutsOf } from "../notebook/whereabouts";
import { changeAttempt, type Attempt } from "./attempts";
import type { Sheet } from "./useSheet";
import type { CaseWording } from "./wording";

interface AccusingInput extends Pick<Sheet, "notes"> {
  /** The player's own. The sheet's may have a hint's supposition, which is false. */
  readonly marks: Attempt["marks"];
  readonly words: CaseWording;
  readonly found: DailyCase;
  readonly openedOn: CaseDate;
  readonly showChoice: () => void;
  readonly onAccused: () => void;
}

/** The table's own accusation, and the way to begin one. */
export function useAccusing(input: AccusingInput): [Decision | undefined, () => void] {
  const { words, found, notes, marks, openedOn, showChoice, onAccused } = input;
  const [draft, setDraft] = useState<Draft>({});
  const begin = (): void => {
    const ticked = CARDS.filter((card) => whereaboutsOf(notes.grid, marks, card).is === "envelope");
    setDraft(ticked.reduce<Draft>(withCard, { step: "accuse" }));
  };
  if (!isAccusing(draft)) return [undefined, begin];

  const send = ({ suspect, weapon, room }: Triple): void => {
    const accused = { suspect, weapon, room };
    const isSolved = sameItems(cardsOf(accused), cardsOf(found.solution));
    changeAttempt(found.date, () => ({ result: { accused, isSolved, playedOn: openedOn } }));
    setDraft({});
    onAccused();
  };
  const decision = accusation({
    words,
    notes,
    marks,
    draft,
    setDraft,
    send,
    showChoice,
  });
  const { suspect, weapon, room } = chosenIn(draft);
  if (decision.id !== "confirm" || !suspect || !weapon || !room) return [decision, begin];
  // Here a wrong accusation puts nobody out.
  const theory = words.theory({ suspect, weapon, room });
  return [{ ...decision, text: words.text("confirm", { theory }) }, begin];
}
