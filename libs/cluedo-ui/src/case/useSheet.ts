import { gridWithMarks, notebookEvidence, type DailyCase } from "@parlour/cluedo";
import type { NotebookMarks } from "@parlour/ui";
import { useMemo } from "react";
import type { Lit } from "../notebook/Notebook";
import type { Notes } from "../notebook/useNotes";
import { changeAttempt, type Attempt } from "./attempts";
import { litByStep, litBySuggestion, provedBy, supposedAt } from "./progress";

/** The suggestion or the step whose cells are lit. */
export interface Focus {
  readonly list: "evidence" | "step";
  readonly at: number;
}

export interface Sheet {
  readonly notes: Notes;
  readonly pencil: NotebookMarks;
  readonly lit: Lit | undefined;
}

/** The notebook as it stands, or as it stood at the step in focus. */
export function useSheet(found: DailyCase, attempt: Attempt, focus: Focus | undefined): Sheet {
  const step = focus?.list === "step" ? focus.at : undefined;
  const proved = step === undefined ? attempt.shown : step + 1;
  const notes = useMemo(() => {
    const evidence = notebookEvidence(found);
    return {
      grid: gridWithMarks(evidence, provedBy(found.steps, proved)),
      evidence,
      hasFailed: false,
    };
  }, [found, proved]);

  const lit = useMemo(
    () => focus && (focus.list === "step" ? litByStep : litBySuggestion)(found, focus.at),
    [found, focus],
  );
  const supposed = step === undefined ? {} : supposedAt(found, step);
  // The player's own marks may be wrong, and would muddle the explanation.
  if (attempt.result && step !== undefined)
    return { notes, lit, pencil: { marks: supposed, mark: () => undefined } };

  const mark = (cell: string, written: string): void =>
    changeAttempt(found.date, ({ marks }) => ({ marks: { ...marks, [cell]: written } }));
  return { notes, lit, pencil: { marks: { ...attempt.marks, ...supposed }, mark } };
}
