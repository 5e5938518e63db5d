import { legalWalks, moverPlace, type Cluedo, type Place } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import clsx from "clsx";
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { useLayout, useReducedMotion } from "../browser/media";
import type { SceneProps } from "../scene";
import { Hint } from "../table/Hint";
import { Prompt } from "../table/Prompt";
import { TableLayout } from "../table/TableLayout";
import { Board } from "./board/Board";
import { centreOf, HEIGHT } from "./board/geometry";
import { useAutoplay } from "./choosing/autoplay";
import { decisionOf } from "./choosing/decide";
import { may, type Deciding } from "./choosing/decision";
import { isAccusing, useDraft } from "./choosing/draft";
import { Picker } from "./choosing/Picker";
import { useDecisionFocus } from "./choosing/useDecisionFocus";
import { Notebook } from "./notebook/Notebook";
import { spectatorHelp, useNotes } from "./notebook/useNotes";
import { Ending } from "./table/Ending";
import { Hand } from "./table/Hand";
import { hintsFor } from "./table/hints";
import { Seats } from "./table/Seats";
import { Stage } from "./table/Stage";
import { Tray } from "./table/Tray";
import { turnSoFar } from "./table/turn-so-far";
import { useSize } from "./useSize";
import { waitingText } from "./words/waiting";
import { useWording } from "./words/wording";

/** On a screen as tall as this or as broad, in pixels, the plates fit beside the board. */
const ROOMY = { height: 740, width: 1150 };

const NOTICES = { refute: "ask.answersSoon", endTurn: "ask.endsSoon" } as const;

export function Scene(props: SceneProps<Cluedo>): ReactNode {
  const { events, states, at, viewer, seats, legal, onCommand, notebook, slots, tv } = props;
  const state = itemAt(states, at);
  const { context } = state;
  const you = viewer === "all" ? null : viewer;
  const words = useWording(props, you);
  const { t } = words;
  const notes = useNotes(props, viewer === null ? spectatorHelp(props.help, seats) : props.help);

  const table = useRef<HTMLDivElement>(null);
  const layout = useLayout();
  const isPhone = layout !== "wide";
  const { width, height } = useSize(table);
  const isRoomy = !isPhone && (height >= ROOMY.height || width >= ROOMY.width);
  const animate = !useReducedMotion() && props.animate;
  const event = animate ? events[at - 1] : undefined;
  const before = states[at - 1]?.context;
  const happening = useMemo(() => event && before && { event, before }, [event, before]);

  // The secrets may arrive while the last events are still being shown, and must wait for them.
  const deal =
    viewer === "all"
      ? events[0]
      : props.animate && at < events.length
        ? undefined
        : props.revealed?.[0];
  const secrets = at > 0 && deal?.type === "dealt" ? deal : undefined;
  const envelope = secrets?.envelope ?? context.envelope;
  const isOver = state.status === "done";

  const [openPanel, setOpenPanel] = useState<string | null>(null);
  const [preview, setPreview] = useState<Place>();
  const [draft, setDraft] = useDraft(at);
  const walks = may(legal, "move") ? legalWalks(context) : undefined;
  const deciding: Deciding = {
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
  const coming = useAutoplay(deciding);
  useDecisionFocus(table, decision && `${at} ${decision.id}`, onCommand !== undefined && !isOver);

  // A phone's panel gives way when the board is needed: to move on, or to see the end.
  const needsBoard = walks !== undefined || isOver;
  const [neededBoard, setNeededBoard] = useState(needsBoard);
  if (needsBoard !== neededBoard) {
    setNeededBoard(needsBoard);
    if (needsBoard) setOpenPanel(null);
  }

  const latest = turnSoFar(props);
  const turn = isOver || (isPhone && latest?.isPast && !latest.accused) ? undefined : latest;
  const plates = (
    <Seats
      words={words}
      state={state}
      seats={seats}
      suggestion={turn?.suggestion ?? null}
      hands={isRoomy ? secrets?.hands : undefined}
      animate={animate}
      isPhone={isPhone}
    />
  );
  const hasTray =
    turn &&
    (turn.dice ?? turn.passage ?? turn.suggestion ?? turn.accused) &&
    !(isPhone && decision?.picker);

  const picker = decision?.picker;
  const isPanelOpen = isPhone && openPanel !== null;
  const isDocked = layout === "upright" || isPanelOpen;
  const hand = you === null ? undefined : context.hands[you];
  const isOut = you !== null && context.out.includes(you) && !isOver;
  const hint = onCommand && !(picker && isPanelOpen) && (
    <Hint hints={hintsFor(t, state, legal, isAccusing(draft))} />
  );
  const press = (key: KeyboardEvent): void => {
    if (key.key === "Escape") decision?.cancel?.();
    // Focus goes on to each new decision. Neither a key held down, nor one that only hurried the
    // table along, may then make that decision.
    const isIdle = key.target instanceof HTMLElement && key.target.dataset.deciding === "prompt";
    if (key.key === "Enter" && (key.repeat || isIdle)) key.preventDefault();
  };

  return (
    <div ref={table} onKeyDown={press} className="size-full">
      <TableLayout
        tv={tv}
        slots={slots}
        openPanel={openPanel}
        onOpenPanel={setOpenPanel}
        seats={!isRoomy && plates}
        stage={
          <Stage
            isPhone={isPhone}
            isUpstairs={at > 0 && centreOf(moverPlace(context)).y < HEIGHT / 2}
            seats={isRoomy && plates}
            hint={isRoomy && hint}
            board={
              <Board
                words={words}
                context={context}
                envelope={envelope}
                happening={happening}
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
                  compact={isPhone}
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
          <div data-deciding="prompt" tabIndex={-1} className="flex flex-col gap-1.5 outline-none">
            {picker && isDocked && (
              <Picker key={decision.id} picker={picker} className="max-h-[38dvh]" />
            )}
            <Prompt
              yours={decision !== undefined}
              actions={
                (isPhone || !picker) &&
                decision?.actions && (
                  <div
                    key={decision.id}
                    className="contents phone:[&>button]:gap-1.5 phone:[&>button]:px-2 phone:[&>button]:text-[0.8125rem]"
                  >
                    {decision.actions}
                  </div>
                )
              }
            >
              {decision?.text ?? waitingText(words, state)}
              {(coming ?? isOut) && (
                <span className="block font-sans text-xs font-normal text-muted wide:text-sm">
                  {" "}
                  {t(coming ? NOTICES[coming] : "wait.out")}
                </span>
              )}
            </Prompt>
          </div>
        }
        hint={!isRoomy && hint}
        hand={
          hand &&
          !(isPhone && (picker ?? (isPanelOpen || isOver))) && (
            <Hand cards={hand} isPhone={isPhone} isBeingDealt={event?.type === "dealt"} />
          )
        }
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
