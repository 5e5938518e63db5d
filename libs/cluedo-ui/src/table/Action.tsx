import { hasClueCards, moverPlace } from "@parlour/cluedo";
import clsx from "clsx";
import { useMemo, type ReactNode } from "react";
import { Board } from "../board/Board";
import { centreOf, HEIGHT } from "../board/geometry";
import { Picker } from "../choosing/DecisionPrompt";
import type { Choosing } from "../choosing/useChoosing";
import { isTrayOnBoard } from "./arrangement";
import { Stage } from "./Stage";
import { useThrow } from "./Throw";
import { Tray } from "./Tray";
import type { CluedoView } from "./view";

interface ActionProps {
  readonly view: CluedoView;
  readonly choosing: Choosing;
  /** The viewer is choosing where to walk. */
  readonly isMoving: boolean;
  readonly seats: ReactNode;
  readonly underTray: ReactNode;
}

/** What happens on the stage: the board, the turn so far in its tray, and the cards to pick from. */
export function Action({ view, choosing, isMoving, seats, underTray }: ActionProps): ReactNode {
  const { scene, state, turn, words, envelope, animate, layout, arrangement } = view;
  const { events, states, at, legal, onCommand, tv } = scene;
  const { context } = state;
  const { decision, picker } = choosing;
  const isPhone = layout !== "wide";
  const isRoomy = arrangement === "roomy";
  const isBoardAlone = isTrayOnBoard(arrangement);
  const hasGlass = hasClueCards(context);

  const event = animate ? events[at - 1] : undefined;
  const before = states[at - 1]?.context;
  const animated = useMemo(() => event && before && { event, before }, [event, before]);
  const hasMargin = isBoardAlone && isMoving;
  const margin = useThrow(hasMargin, {
    words,
    dice: context.dice,
    revealed: turn?.revealed,
    hasGlass,
    animate,
  });
  // A tray that lies on the board is cleared as soon as its turn is over.
  const hasTray = turn && !hasMargin && !(isBoardAlone && turn.isPast && !turn.accused);

  return (
    <Stage
      arrangement={arrangement}
      isPicking={picker !== undefined}
      isUpstairs={at > 0 && centreOf(moverPlace(context)).y < HEIGHT / 2}
      seats={seats}
      hasTwoThrees={Boolean(turn?.accused?.envelope)}
      underTray={underTray}
      board={
        <Board
          words={words}
          context={context}
          envelope={envelope}
          animated={animated}
          legal={legal}
          walks={choosing.walks}
          preview={choosing.preview}
          onPreview={choosing.onPreview}
          onCommand={onCommand && choosing.send}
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
            hasGlass={hasGlass}
            animate={animate}
            compact={!isRoomy}
            listed={tv && isRoomy}
          />
        ) : undefined
      }
      picker={
        decision &&
        picker &&
        !choosing.isDocked && (
          <Picker
            key={decision.id}
            picker={picker}
            question={isPhone ? undefined : decision.text}
            actions={!isPhone && decision.actions}
            className={clsx(
              "pointer-events-auto w-full",
              picker.isNarrow ? "max-w-md" : "max-w-[clamp(25rem,100cqh,36rem)]",
              choosing.isAccusing && "my-auto",
            )}
          />
        )
      }
    />
  );
}
