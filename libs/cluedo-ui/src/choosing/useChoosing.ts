import { legalWalks } from "@parlour/cluedo";
import type { Cluedo, CluedoCommand, Place, Walk } from "@parlour/cluedo";
import type { SceneProps } from "@parlour/ui";
import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from "react";
import { isOverview } from "../notebook/NotebookPanel";
import { isSmall } from "../table/fit";
import { NOTEBOOK, useNeed, type PanelActions, type Panels } from "../table/panels";
import type { CluedoView } from "../table/view";
import { useAutoplay } from "./autoplay";
import { decisionOf } from "./decide";
import { may, type Decision, type DecisionInput } from "./decision";
import { useDecisionFocus } from "./DecisionPrompt";
import { isAccusing, useDraft } from "./draft";

/** The viewer's decision as it stands, and where on the table it is made. */
export interface Choosing {
  readonly decision: Decision | undefined;
  readonly isAccusing: boolean;
  /** What will be done for the player, unless they are quicker. */
  readonly coming: ReturnType<typeof useAutoplay>;
  readonly walks: readonly Walk[] | undefined;
  /** The place whose walk is drawn. */
  readonly preview: Place | undefined;
  readonly onPreview: (place: Place | undefined) => void;
  readonly send: (command: CluedoCommand) => void;
  /** Absent where the cards are chosen in the notebook. */
  readonly picker: Decision["picker"];
  /** The picker goes with the prompt, and not on the stage. */
  readonly isDocked: boolean;
  /** The cards are to be chosen in the notebook, which does not show them just now. */
  readonly isOutOfSight: boolean;
}

/** One function for the scene's life, so that the board is not redrawn for a new one. */
function useSend(
  onCommand: SceneProps<Cluedo>["onCommand"],
  setPreview: (place: undefined) => void,
): (command: CluedoCommand) => void {
  const latest = useRef(onCommand);
  useLayoutEffect(() => {
    latest.current = onCommand;
  });
  return useCallback(
    (command) => {
      setPreview(undefined);
      latest.current?.(command);
    },
    [setPreview],
  );
}

/** It also opens the panel that a decision needs, and takes the keyboard there. */
export function useChoosing(
  { scene, state: { context }, isOver, words, notes, layout, size }: CluedoView,
  table: RefObject<HTMLElement | null>,
  panels: Panels,
  panelActions: PanelActions,
): Choosing {
  const { at, legal, onCommand } = scene;
  const isPhone = layout !== "wide";
  const choosesInNotebook = isSmall(layout, size);
  const [preview, onPreview] = useState<Place>();
  const [draft, setDraft] = useDraft(at);
  const send = useSend(onCommand, onPreview);
  const walks = may(legal, "move") ? legalWalks(context) : undefined;
  const deciding: DecisionInput = {
    words,
    context,
    legal,
    walks,
    isPhone,
    notes,
    marks: scene.notebook?.marks ?? {},
    draft,
    setDraft,
    send,
    onPreview,
    showChoice: choosesInNotebook ? () => panelActions.follow("notebook") : undefined,
  };
  const decision = decisionOf(deciding);
  const coming = useAutoplay(deciding, scene.isAutoAnswering);

  const choice = decision?.choice;
  const isConfirming = choosesInNotebook && decision?.id === "confirm";
  const needsBoard = walks !== undefined || isOver || isConfirming;
  const needsNotebook = choice ? choosesInNotebook : scene.areHandsUp;
  useNeed(needsBoard ? "board" : needsNotebook ? "notebook" : undefined, panelActions);
  const isOverviewOpen = isPhone && panels.open === NOTEBOOK && isOverview(panels);
  const picker = choice && (choosesInNotebook || isOverviewOpen) ? undefined : decision?.picker;
  const isDocked = (isPhone && panels.open !== null) || (layout === "upright" && !isConfirming);
  // A decision's controls are made anew once the table is measured, and when its picker is moved.
  useDecisionFocus(
    table,
    decision && [at, decision.id, size.width > 0, isDocked, isOverviewOpen].join(),
    onCommand !== undefined && !isOver,
  );
  return {
    decision,
    isAccusing: isAccusing(draft),
    coming,
    walks,
    preview,
    onPreview,
    send,
    picker,
    isDocked,
    isOutOfSight: choice !== undefined && !picker && !isOverviewOpen,
  };
}
