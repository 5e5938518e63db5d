import {
  hasClueCards,
  HELP_LEVELS,
  legalWalks,
  moverPlace,
  type Cluedo,
  type CluedoCommand,
  type Place,
} from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import {
  EvidenceInLog,
  Hint,
  TableLayout,
  useLayout,
  useReducedMotion,
  useSize,
  type SceneProps,
} from "@parlour/ui";
import clsx from "clsx";
import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import { Board } from "./board/Board";
import { centreOf, HEIGHT } from "./board/geometry";
import { prepareIllustrations } from "./cards/Illustration";
import { useAutoplay } from "./choosing/autoplay";
import { decisionOf } from "./choosing/decide";
import { may, type DecisionInput } from "./choosing/decision";
import { DecisionPrompt, Picker, useDecisionFocus } from "./choosing/DecisionPrompt";
import { isAccusing, useDraft } from "./choosing/draft";
import { EVIDENCE } from "./notebook/evidence";
import { isOverview, NotebookPanel } from "./notebook/NotebookPanel";
import { spectatorHelp, useNotes } from "./notebook/useNotes";
import { arrange, isTrayOnBoard } from "./table/arrangement";
import { Ending, secretsOf } from "./table/Ending";
import { buttonsFor, fit, isSmall, taskOf } from "./table/fit";
import { Hand } from "./table/Hand";
import { hintsFor } from "./table/hints";
import { NOTEBOOK, useNeed, usePanels } from "./table/panels";
import { Seats } from "./table/Seats";
import { SeatStrip } from "./table/SeatStrip";
import { Spares } from "./table/Spares";
import { Stage } from "./table/Stage";
import { useThrow } from "./table/Throw";
import { Tray } from "./table/Tray";
import { turnSoFar } from "./table/turn-so-far";
import { waitingText } from "./words/sentences";
import { useWording } from "./words/wording";

const NOTICES = { refute: "ask.answersSoon", endTurn: "ask.endsSoon" } as const;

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

export function Scene(props: SceneProps<Cluedo>): ReactNode {
  const { events, states, at, viewer, seats, legal, onCommand, notebook, slots, tv } = props;
  const state = itemAt(states, at);
  const { context } = state;
  const you = viewer === "all" ? null : viewer;
  const words = useWording(props, you);
  const { t } = words;
  const help = HELP_LEVELS.find((level) => level === props.help) ?? "none";
  const notes = useNotes(props, viewer === null ? spectatorHelp(help, seats) : help);

  useEffect(() => prepareIllustrations(), []);

  const table = useRef<HTMLDivElement>(null);
  const layout = useLayout();
  const isPhone = layout !== "wide";
  const size = useSize(table);
  const arrangement = arrange(layout, size, tv);
  const isRoomy = arrangement === "roomy";
  const isBoardAlone = isTrayOnBoard(arrangement);
  const animate = !useReducedMotion() && props.animate;
  const event = animate ? events[at - 1] : undefined;
  const before = states[at - 1]?.context;
  const animated = useMemo(() => event && before && { event, before }, [event, before]);

  const secrets = secretsOf(props);
  const envelope = secrets?.envelope ?? context.envelope;
  const isOver = state.status === "done";

  const [preview, setPreview] = useState<Place>();
  const [draft, setDraft] = useDraft(at);
  const [panels, panelActions] = usePanels();
  const choosesInNotebook = isSmall(layout, size);
  const send = useSend(onCommand, setPreview);
  const walks = may(legal, "move") ? legalWalks(context) : undefined;
  const deciding: DecisionInput = {
    words,
    context,
    legal,
    walks,
    isPhone,
    notes,
    marks: notebook?.marks ?? {},
    draft,
    setDraft,
    send,
    onPreview: setPreview,
    showChoice: choosesInNotebook ? () => panelActions.follow("notebook") : undefined,
  };
  const decision = decisionOf(deciding);
  const coming = useAutoplay(deciding, props.isAutoAnswering);

  const { choice } = decision ?? {};
  const isConfirming = choosesInNotebook && decision?.id === "confirm";
  const needsBoard = walks !== undefined || isOver || isConfirming;
  const needsNotebook = choice ? choosesInNotebook : props.areHandsUp;
  useNeed(needsBoard ? "board" : needsNotebook ? "notebook" : undefined, panelActions);
  const isPanelOpen = isPhone && panels.open !== null;
  const isOverviewOpen = isPhone && panels.open === NOTEBOOK && isOverview(panels);
  const picker = choice && (choosesInNotebook || isOverviewOpen) ? undefined : decision?.picker;
  const isDocked = isPanelOpen || (layout === "upright" && !isConfirming);
  // A decision's controls are made anew once the table is measured, and when its picker is moved.
  useDecisionFocus(
    table,
    decision && [at, decision.id, size.width > 0, isDocked, isOverviewOpen].join(),
    onCommand !== undefined && !isOver,
  );

  const task = taskOf(state, onCommand ? you : null, decision);
  const { hasPlates, hasHand, hasHint } = fit(layout, size, {
    task,
    buttons: buttonsFor(legal, decision),
    seats: seats.length,
    isPanelOpen,
    hasControls: Boolean(slots.controls),
  });
  const turn = isOver ? undefined : turnSoFar(props);
  const company = { words, state, seats, suggestion: turn?.suggestion ?? null, animate };
  const spares = context.spares.length > 0 && (
    <Spares
      words={words}
      seen={context.sparesSeen}
      look={isOver ? undefined : context.suggestion?.look}
      turnedUp={secrets?.spares}
      animate={animate}
      arrangement={hasPlates ? arrangement : "strip"}
    />
  );
  const plates = hasPlates ? (
    <>
      <Seats {...company} hands={isRoomy ? secrets?.hands : undefined} arrangement={arrangement} />
      {spares}
    </>
  ) : (
    <SeatStrip {...company} spares={spares} />
  );
  const hasMargin = isBoardAlone && task === "moving";
  const margin = useThrow(hasMargin, {
    words,
    dice: context.dice,
    revealed: turn?.revealed,
    hasGlass: hasClueCards(context),
    animate,
  });
  // A tray that lies on the board is cleared as soon as its turn is over.
  const hasTray = turn && !hasMargin && !(isBoardAlone && turn.isPast && !turn.accused);

  const held = you === null ? undefined : context.hands[you];
  const hand = held && (
    <Hand
      cards={held}
      squat={!isRoomy}
      mayWrap={!isPhone || (layout === "sideways" && task === "watching")}
      isInColumn={arrangement === "rail"}
      isBeingDealt={event?.type === "dealt"}
    />
  );
  const isHandDocked =
    hasHand &&
    arrangement !== "rail" &&
    !(isPhone && (decision?.picker ?? (isPanelOpen || isOver)));
  const isOut = you !== null && context.out.includes(you) && !isOver;
  const outcome = isOut && envelope ? t("wait.out", { theory: words.theory(envelope) }) : undefined;
  const away = choice && !picker && !isOverviewOpen ? t("ask.inNotebook") : undefined;
  const aside = coming ? t(NOTICES[coming]) : (away ?? outcome);
  const hint = onCommand && hasHint && (
    <Hint hints={hintsFor(t, state, legal, notes.grid, isAccusing(draft))} />
  );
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
          seats={isBoardAlone && plates}
          stage={
            <Stage
              arrangement={arrangement}
              isPicking={picker !== undefined}
              isUpstairs={at > 0 && centreOf(moverPlace(context)).y < HEIGHT / 2}
              seats={plates}
              hasTwoThrees={Boolean(turn?.accused?.envelope)}
              underTray={isRoomy ? hint : hand}
              board={
                <Board
                  words={words}
                  context={context}
                  envelope={envelope}
                  animated={animated}
                  legal={legal}
                  walks={walks}
                  preview={preview}
                  onPreview={setPreview}
                  onCommand={onCommand && send}
                  isPhone={isPhone}
                  margin={margin}
                />
              }
              tray={
                hasTray ? (
                  <Tray
                    key={turn.start}
                    words={words}
                    turn={turn}
                    hasGlass={hasClueCards(context)}
                    animate={animate}
                    compact={!isRoomy}
                    listed={tv && isRoomy}
                  />
                ) : undefined
              }
              picker={
                decision &&
                picker &&
                !isDocked && (
                  <Picker
                    key={decision.id}
                    picker={picker}
                    question={isPhone ? undefined : decision.text}
                    actions={!isPhone && decision.actions}
                    className={clsx(
                      "pointer-events-auto w-full",
                      picker.isNarrow ? "max-w-md" : "max-w-[clamp(25rem,100cqh,36rem)]",
                      isAccusing(draft) && "my-auto",
                    )}
                  />
                )
              }
            />
          }
          prompt={
            <DecisionPrompt
              decision={decision}
              waiting={waitingText(words, state)}
              aside={aside}
              clock={layout === "sideways" && isPanelOpen && you !== null && seats[you]?.badge}
              picker={isDocked ? picker : undefined}
              hasButtons={isPhone || !picker}
            />
          }
          hint={!isRoomy && hint}
          hand={isHandDocked && hand}
          panel={
            props.isCurtained
              ? undefined
              : {
                  id: NOTEBOOK,
                  title: t("notebook.title"),
                  content: (
                    <NotebookPanel
                      words={words}
                      moment={props}
                      notes={notes}
                      pencil={notebook}
                      choice={choice}
                      panels={panels}
                      actions={panelActions}
                    />
                  ),
                }
          }
          overlay={
            isOver && (
              <Ending
                words={words}
                winner={context.winners[0]}
                envelope={envelope}
                hands={secrets?.hands}
                spares={secrets?.spares}
                animate={animate}
                actions={slots.endActions}
                takeFocus={onCommand !== undefined}
              />
            )
          }
        />
      </EvidenceInLog>
    </div>
  );
}
