import { cardsOf, type Cluedo } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { useLayout, type Moment, type NotebookMarks } from "@parlour/ui";
import { useMemo, type ReactNode } from "react";
import type { Choice } from "../choosing/decision";
import type { PanelActions, Panels } from "../table/panels";
import { useNarrator } from "../words/narrator";
import type { Wording } from "../words/wording";
import { cellsOf } from "./evidence";
import { Notebook } from "./Notebook";
import { Overview } from "./Overview";
import type { Notes } from "./useNotes";

interface NotebookPanelProps {
  readonly words: Wording;
  readonly moment: Moment<Cluedo>;
  readonly notes: Notes;
  readonly pencil: NotebookMarks | undefined;
  readonly choice: Choice | undefined;
  readonly panels: Panels;
  readonly actions: PanelActions;
}

const NO_MARKS = {};

export function isOverview({ grid, lit }: Panels): boolean {
  return grid === undefined && lit === undefined;
}

/** The notebook at a table: the grid on a wide screen, and on a phone the overview first. */
export function NotebookPanel(props: NotebookPanelProps): ReactNode {
  const { words, moment, notes, pencil, choice, panels, actions } = props;
  const { events, states, at, viewer, seats } = moment;
  const isWide = useLayout() === "wide";
  const narrate = useNarrator();
  const lit = useMemo(() => {
    if (panels.lit === undefined) return undefined;
    const now = { events, states, at, viewer, seats };
    const cells = cellsOf(now, panels.lit);
    return cells && { ...cells, text: narrate(now, panels.lit) ?? "" };
  }, [panels.lit, events, states, at, viewer, seats, narrate]);

  if (!isWide && isOverview(panels)) {
    const { value, context } = itemAt(states, at);
    return (
      <Overview
        words={words}
        notes={notes}
        marks={pencil?.marks ?? NO_MARKS}
        asked={value === "refute" && context.suggestion ? cardsOf(context.suggestion) : []}
        choice={choice}
        onOpenGrid={actions.showGrid}
      />
    );
  }
  return (
    <Notebook
      words={words}
      notes={notes}
      pencil={pencil}
      lit={lit}
      from={panels.grid?.from}
      hasRoomBelow={isWide}
      onOverview={isWide ? undefined : actions.showOverview}
      onAllRows={actions.showGrid}
    />
  );
}
