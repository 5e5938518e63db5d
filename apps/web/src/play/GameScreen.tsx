import { moveAfter, turnOf, useMarks, usePlayback, useRecord } from "@parlour/client";
import type { Playback, Table } from "@parlour/client";
import type { GameCommand } from "@parlour/engine";
import { MANIFESTS } from "@parlour/games-ui";
import { isOver, ownHelp, ownSeat } from "@parlour/table";
import { Afterword, Announcer, Log, playSound, prefersReducedMotion } from "@parlour/ui";
import { useKitText } from "@parlour/ui";
import type { GameUi, LogNote, Moment, NotebookMarks, SceneSlots, SeatView } from "@parlour/ui";
import { useMemo, type ReactNode } from "react";
import { useSend } from "../table/requests";
import { Abandoned, GameOverBanner } from "./Ending";
import { usePlayText } from "./messages";

const NO_COMMANDS: readonly GameCommand[] = [];

/** Shows each of the table's events with its animation and its sound. */
export function useScenePlayback(table: Table, ui: GameUi): Playback {
  return usePlayback(table, {
    duration: (event, before) => ui.duration(event, before),
    isAnimated: () => !document.hidden && !prefersReducedMotion(),
    onShow(event, before) {
      const sound = ui.sound(event, before);
      if (sound && !document.hidden) playSound(sound);
    },
  });
}

export function momentOf({ view }: Table, playback: Playback, seats: readonly SeatView[]): Moment {
  const { events, states, at } = playback;
  return { events, states, at, viewer: view.you, seats };
}

function useNotebook({ view }: Table): NotebookMarks | undefined {
  const marks = useMarks();
  const send = useSend();
  const isKept = view.you !== null && MANIFESTS[view.game].hasNotebook;
  return useMemo(() => {
    const mark = (cell: string, sign: string): void =>
      send({ type: "mark", marks: { [cell]: sign } });
    return isKept ? { marks, mark } : undefined;
  }, [isKept, marks, send]);
}

interface GameScreenProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly playback: Playback;
  readonly moment: Moment;
  /** What the scene draws, where that is more than the log's moment. */
  readonly shown?: Moment;
  /** For a spectator, who has no notebook on the server. */
  readonly pencil?: NotebookMarks;
  readonly notes: readonly LogNote[];
  /** The log comes before these panels. */
  readonly slots: SceneSlots;
  readonly header: ReactNode;
  readonly banners: ReactNode;
  /** For the prompt, once the game is over. */
  readonly afterword?: string;
  /** In place of the usual words for a game that was ended early. */
  readonly whyEnded?: string;
  readonly onMove?: () => void;
  readonly tv?: boolean;
  readonly isCurtained?: boolean;
}

/** A game's scene with its log, wherever its table runs. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { table, ui, playback, moment, slots } = props;
  const t = usePlayText();
  const kit = useKitText();
  const { view } = table;
  const { you, isAwaited } = turnOf(table);
  const { isAtPresent } = playback;
  const isSteppedBack = playback.phase === "steppedBack";
  const send = useSend();
  const narrate = ui.useNarrator();
  const notebook = useNotebook(table);
  const wholeEvents = useRecord(table)?.events;
  const isAbandoned = view.status === "abandoned";
  const afterword = props.afterword ?? (isAbandoned ? t("end.over") : undefined);

  const log = {
    id: "log",
    title: kit("log.title"),
    content: <Log moment={moment} narrate={narrate} notes={props.notes} />,
  };
  const move = (command: GameCommand): void => {
    props.onMove?.();
    send(moveAfter(table.state.lastMove, command));
  };
  // Animation never keeps a player waiting.
  const hurry = isAwaited && !isAtPresent ? playback.catchUp : undefined;

  return (
    <div className="flex h-dvh flex-col overflow-clip sideways:flex-row tv:h-full">
      {props.header}
      <main className="flex min-h-0 min-w-0 flex-1 flex-col tv:pt-2">
        {props.banners}
        {isSteppedBack && isOver(view) && <GameOverBanner onShowEnding={playback.goLive} />}
        <div
          className="relative min-h-0 flex-1"
          onPointerDownCapture={hurry}
          onKeyDownCapture={hurry}
        >
          <Afterword value={isAtPresent ? afterword : undefined}>
            <ui.Scene
              {...(props.shown ?? moment)}
              areHandsUp={props.shown?.viewer === "all"}
              animate={playback.animate}
              legal={isAwaited && isAtPresent ? view.legal : NO_COMMANDS}
              onCommand={you === null || isAbandoned ? undefined : move}
              isAutoAnswering={ownSeat(view)?.autoAnswer}
              help={ownHelp(view)}
              notebook={props.pencil ?? notebook}
              revealed={isAtPresent ? wholeEvents : undefined}
              tv={props.tv}
              isCurtained={props.isCurtained}
              slots={{ ...slots, panels: [log, ...slots.panels] }}
            />
          </Afterword>
          {!isSteppedBack && (
            <Abandoned table={table} why={props.whyEnded} actions={slots.endActions} />
          )}
        </div>
        <Announcer moment={moment} narrate={narrate} />
      </main>
    </div>
  );
}
