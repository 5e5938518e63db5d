import type { Cluedo } from "@parlour/cluedo";
import { EvidenceInLog, Hint, TableLayout, useSize, type SceneProps } from "@parlour/ui";
import { useEffect, useMemo, useRef, type KeyboardEvent, type ReactNode } from "react";
import { prepareIllustrations } from "./cards/Illustration";
import { DecisionPrompt } from "./choosing/DecisionPrompt";
import { useChoosing, type Choosing } from "./choosing/useChoosing";
import { EVIDENCE } from "./notebook/evidence";
import { NotebookPanel } from "./notebook/NotebookPanel";
import { Action } from "./table/Action";
import { isTrayOnBoard } from "./table/arrangement";
import { Company } from "./table/Company";
import { Ending } from "./table/Ending";
import { buttonsFor, fit, taskOf } from "./table/fit";
import { Hand } from "./table/Hand";
import { hintsFor } from "./table/hints";
import { NOTEBOOK, usePanels } from "./table/panels";
import { useView, type CluedoView } from "./table/view";
import { waitingText } from "./words/sentences";

const NOTICES = { refute: "ask.answersSoon", endTurn: "ask.endsSoon" } as const;

/** The prompt's second line. */
function asideOf(view: CluedoView, { coming, isOutOfSight }: Choosing): string | undefined {
  const { state, isOver, you, words, envelope } = view;
  if (coming) return words.t(NOTICES[coming]);
  if (isOutOfSight) return words.t("ask.inNotebook");
  const isOut = you !== null && state.context.out.includes(you) && !isOver;
  return isOut && envelope ? words.t("wait.out", { theory: words.theory(envelope) }) : undefined;
}

/** Gives each part of the table its place. */
export function Scene(scene: SceneProps<Cluedo>): ReactNode {
  const { events, at, seats, legal, onCommand, slots, tv } = scene;
  const table = useRef<HTMLDivElement>(null);
  const view = useView(scene, useSize(table));
  const { state, isOver, you, words, notes, layout, size, arrangement } = view;
  const [panels, panelActions] = usePanels();
  const choosing = useChoosing(view, table, panels, panelActions);
  const { decision, picker } = choosing;
  useEffect(() => prepareIllustrations(), []);

  const isPhone = layout !== "wide";
  const isRoomy = arrangement === "roomy";
  const isPanelOpen = isPhone && panels.open !== null;
  const task = taskOf(state, onCommand ? you : null, decision);
  const { hasPlates, hasHand, hasHint } = fit(layout, size, {
    task,
    buttons: buttonsFor(legal, decision),
    seats: seats.length,
    isPanelOpen,
    hasControls: Boolean(slots.controls),
  });

  const company = <Company view={view} hasPlates={hasPlates} />;
  const held = you === null ? undefined : state.context.hands[you];
  const hand = held && (
    <Hand
      cards={held}
      squat={!isRoomy}
      mayWrap={!isPhone || (layout === "sideways" && task === "watching")}
      isInColumn={arrangement === "rail"}
      isBeingDealt={view.animate && events[at - 1]?.type === "dealt"}
    />
  );
  const isHandDocked =
    hasHand &&
    arrangement !== "rail" &&
    !(isPhone && (decision?.picker ?? (isPanelOpen || isOver)));
  const hint = onCommand && hasHint && (
    <Hint hints={hintsFor(words.t, state, legal, notes.grid, choosing.isAccusing)} />
  );
  const notebook = {
    id: NOTEBOOK,
    title: words.t("notebook.title"),
    content: (
      <NotebookPanel
        words={words}
        moment={scene}
        notes={notes}
        pencil={scene.notebook}
        choice={decision?.choice}
        panels={panels}
        actions={panelActions}
      />
    ),
  };
  const evidence = useMemo(
    () => ({ types: EVIDENCE, chosen: panels.lit, onChoose: tv ? undefined : panelActions.light }),
    [panels.lit, tv, panelActions],
  );
  // In the notebook, the log or the chat, Escape is not about the decision.
  const press = ({ key, target }: KeyboardEvent): void => {
    const part = target instanceof Element && target.closest("[data-deciding]");
    if (key === "Escape" && part && part.getAttribute("data-deciding") !== NOTEBOOK)
      decision?.cancel?.();
  };

  return (
    <div ref={table} onKeyDown={press} className="size-full">
      <EvidenceInLog value={evidence}>
        <TableLayout
          tv={tv}
          slots={slots}
          openPanel={panels.open}
          onOpenPanel={panelActions.open}
          seats={isTrayOnBoard(arrangement) && company}
          stage={
            <Action
              view={view}
              choosing={choosing}
              isMoving={task === "moving"}
              seats={company}
              underTray={isRoomy ? hint : hand}
            />
          }
          prompt={
            <DecisionPrompt
              decision={decision}
              waiting={waitingText(words, state)}
              aside={asideOf(view, choosing)}
              clock={layout === "sideways" && isPanelOpen && you !== null && seats[you]?.badge}
              picker={choosing.isDocked ? picker : undefined}
              hasButtons={isPhone || !picker}
            />
          }
          hint={!isRoomy && hint}
          hand={isHandDocked && hand}
          panel={scene.isCurtained ? undefined : notebook}
          overlay={isOver && <Ending view={view} />}
        />
      </EvidenceInLog>
    </div>
  );
}
