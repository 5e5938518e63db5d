import type { Card } from "@parlour/cluedo";
import { useLayout } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import type { Choice } from "../choosing/decision";
import { Notebook, type Lit } from "../notebook/Notebook";
import { Overview } from "../notebook/Overview";
import type { Sheet } from "./useSheet";
import type { CaseWording } from "./wording";

interface CaseNotebookProps extends Sheet {
  readonly words: CaseWording;
  /** A phone's accusation is chosen in the overview. */
  readonly choice: Choice | undefined;
}

/** What a phone was asked to show. It lasts until other cells are lit. */
interface View {
  readonly lit: Lit | undefined;
  readonly shows: "overview" | "allRows";
  readonly from?: Card | undefined;
}

export function CaseNotebook({ words, notes, pencil, lit, choice }: CaseNotebookProps): ReactNode {
  const isWide = useLayout() === "wide";
  const [asked, ask] = useState<View>();
  const view = !isWide && asked?.lit === lit ? asked : undefined;
  const showAll = (from?: Card): void => ask({ lit, shows: "allRows", from });
  if (!isWide && (view ? view.shows === "overview" : choice)) {
    return (
      <Overview
        words={words}
        notes={notes}
        marks={pencil.marks}
        asked={lit?.cards ?? []}
        choice={choice}
        onOpenGrid={showAll}
      />
    );
  }
  return (
    <Notebook
      words={words}
      notes={notes}
      pencil={pencil}
      lit={view ? undefined : lit}
      from={view?.from}
      onOverview={isWide ? undefined : () => ask({ lit, shows: "overview" })}
      onAllRows={showAll}
    />
  );
}
