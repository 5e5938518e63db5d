import { HELP_LEVELS, legalWalks, moverPlace, type Cluedo, type Place } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import {
  Hint,
  TableLayout,
  useLayout,
  useReducedMotion,
  useSize,
  type SceneProps,
} from "@parlour/ui";
import clsx from "clsx";
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { Board } from "./board/Board";
import { centreOf, HEIGHT } from "./board/geometry";
import { prepareIllustrations } from "./cards/Illustration";
import { useAutoplay } from "./choosing/autoplay";
import { decisionOf } from "./choosing/decide";
import { may, type DecisionInput } from "./choosing/decision";
import { DecisionPrompt, Picker, useDecisionFocus } from "./choosing/DecisionPrompt";
import { isAccusing, useDraft } from "./choosing/draft";
import { Notebook } from "./notebook/Notebook";
import { spectatorHelp, useNotes } from "./notebook/useNotes";
import { arrange, isTrayOnBoard, useOpenPanel } from "./table/arrangement";
import { Ending, secretsOf } from "./table/Ending";
import { Hand } from "./table/Hand";
import { hintsFor } from "./table/hints";
import { Seats } from "./table/Seats";
import { Stage } from "./table/Stage";
import { Tray } from "./table/Tray";
import { turnSoFar } from "./table/turn-so-far";
import { waitingText } from "./words/sentences";
import { useWording } from "./words/wording";

/** On its side, a phone has room under the prompt for a hand of this many cards. */
const ROW_OF_CARDS = 4;

const NOTICES = { refute: "ask.answersSoon", endTurn: "ask.endsSoon" } as const;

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
    send: (command) => {
      setPreview(undefined);
      onCommand?.(command);
    },
    onPreview: setPreview,
  };
  const decision = decisionOf(deciding);
  const coming = useAutoplay(deciding, props.isAutoAnswering);

  const [openPanel, setOpenPanel] = useOpenPanel(walks !== undefined || isOver);

  const turn = isOver ? undefined : turnSoFar(props);
  const plates = (
    <Seats
      words={words}
      state={state}
      seats={seats}
      suggestion={turn?.suggestion ?? null}
      hands={isRoomy ? secrets?.hands : undefined}
      animate={animate}
      arrangement={arrangement}
    />
  );
  // A tray that lies on the board is cleared as soon as its turn is over.
  const hasTray = turn && !(isBoardAlone && turn.isPast && !turn.accused);

  const picker = decision?.picker;
  const isPanelOpen = isPhone && openPanel !== null;
  const isDocked = layout === "upright" || isPanelOpen;
  // A decision's controls are made anew once the table is measured, and when its picker is moved.
  useDecisionFocus(
    table,
    decision && [at, decision.id, size.width > 0, isDocked].join(),
    onCommand !== undefined && !isOver,
  );
  const held = you === null ? undefined : context.hands[you];
  const hand = held && (
    <Hand cards={held} squat={!isRoomy} isBeingDealt={event?.type === "dealt"} />
  );
  const isHandUnderPlates = arrangement === "sideways" && held && held.length > ROW_OF_CARDS;
  const isHandDocked =
    arrangement !== "rail" &&
    !isHandUnderPlates &&
    !(isPhone && (picker ?? (isPanelOpen || isOver)));
  const isOut = you !== null && context.out.includes(you) && !isOver;
  const outcome = isOut && envelope ? t("wait.out", { theory: words.theory(envelope) }) : undefined;
  const aside = coming ? t(NOTICES[coming]) : outcome;
  const hint = onCommand && !(picker && isPanelOpen) && (
    <Hint hints={hintsFor(t, state, legal, notes.grid, isAccusing(draft))} />
  );
  const press = (key: KeyboardEvent): void => {
    if (key.key === "Escape") decision?.cancel?.();
  };

  return (
    <div ref={table} onKeyDown={press} className="size-full">
      <TableLayout
        tv={tv}
        slots={slots}
        openPanel={openPanel}
        onOpenPanel={setOpenPanel}
        seats={
          isBoardAlone && (
            <>
              {plates}
              {isHandUnderPlates && hand}
            </>
          )
        }
        stage={
          <Stage
            arrangement={arrangement}
            isPicking={picker !== undefined}
            isMoving={walks !== undefined}
            isUpstairs={at > 0 && centreOf(moverPlace(context)).y < HEIGHT / 2}
            seats={plates}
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
                onCommand={onCommand && deciding.send}
                isPhone={isPhone}
              />
            }
            tray={
              hasTray ? (
                <Tray
                  key={turn.start}
                  words={words}
                  turn={turn}
                  hasGlass={context.options.clueCards}
                  animate={animate}
                  compact={!isRoomy}
                />
              ) : undefined
            }
            picker={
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
            isDocked={isDocked}
            hasButtons={isPhone || !picker}
          />
        }
        hint={!isRoomy && hint}
        hand={isHandDocked && hand}
        panel={{
          id: "notebook",
          title: t("notebook.title"),
          content: <Notebook words={words} notes={notes} pencil={notebook} />,
        }}
        overlay={
          isOver && (
            <Ending
              words={words}
              winner={context.winners[0]}
              envelope={envelope}
              hands={secrets?.hands}
              animate={animate}
              actions={slots.endActions}
              takeFocus={onCommand !== undefined}
            />
          )
        }
      />
    </div>
  );
}
