import { moveAfter, turnOf, useMarks, usePlayback, useWholeEvents } from "@parlour/client";
import type { Pacing, Table } from "@parlour/client";
import type { GameCommand } from "@parlour/engine";
import { MANIFESTS } from "@parlour/games-ui";
import { isOver, ownHelp, ownSeat } from "@parlour/table";
import {
  Afterword,
  Announcer,
  Log,
  playSound,
  prefersReducedMotion,
  TvPicture,
  useKitText,
} from "@parlour/ui";
import type { GameUi, Moment, NotebookMarks } from "@parlour/ui";
import { useMemo, type ReactNode } from "react";
import { useOpenPeople } from "../people/People";
import { useFollowedRematch, useOfferLine } from "../rematch/following";
import { OfflineBanner } from "../site/OfflineBanner";
import { useWakeLock } from "../site/wake-lock";
import { AutoAnswerBanner } from "../table/AutoAnswer";
import { Chat, useChat } from "../table/Chat";
import { useTableText } from "../table/messages";
import { useSend } from "../table/requests";
import { BigScreenInvitation } from "./BigScreen";
import { Abandoned, GameOverBanner, useEndActions } from "./Ending";
import { GameHeader } from "./GameHeader";
import { Interruptions } from "./Interruptions";
import { useLogNotes } from "./log-notes";
import { usePlayText } from "./messages";
import { Missed, useMissed } from "./Missed";
import { maySkip, Rewind, SkipButton } from "./PlaybackControls";
import { seatsOf } from "./seats";
import { useTurnAlert } from "./turn-alert";

const NO_COMMANDS: readonly GameCommand[] = [];

function pacingOf(ui: GameUi): Pacing {
  return {
    duration: (event, before) => ui.duration(event, before),
    isAnimated: () => !document.hidden && !prefersReducedMotion(),
    onShow(event, before) {
      const sound = ui.sound(event, before);
      if (sound && !document.hidden) playSound(sound);
    },
  };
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

interface GameProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly tv: boolean;
}

/** A table from the deal onwards, for a player, a spectator or a television. */
export function Game({ table, ui, tv }: GameProps): ReactNode {
  const t = usePlayText();
  const tableText = useTableText();
  const kit = useKitText();
  const { view } = table;
  const { you, awaited, isAwaited } = turnOf(table);
  const playback = usePlayback(table, pacingOf(ui));
  const { events, states, at, isAtPresent } = playback;
  const isSteppedBack = playback.phase === "steppedBack";
  const send = useSend();
  const narrate = ui.useNarrator();
  const chat = useChat(table);
  const notebook = useNotebook(table);
  const wholeEvents = useWholeEvents(table);
  const [missed, forgetMissed] = useMissed(table);
  const timed = isSteppedBack ? null : awaited;
  const openPeople = useOpenPeople();
  const onTap = tv ? undefined : openPeople;
  const seats = useMemo(() => seatsOf(table, timed, onTap), [table, timed, onTap]);
  const notes = useLogNotes(table);
  const rematch = useFollowedRematch(table, tv);
  const offerLine = useOfferLine(rematch);
  const endActions = useEndActions(table, rematch, tv);
  const isAbandoned = view.status === "abandoned";
  const afterword = offerLine ?? (isAbandoned ? t("end.over") : undefined);
  useTurnAlert(table, isAwaited, rematch.phase === "offered");
  useWakeLock(view.status === "playing" || (tv && rematch.isOpen));

  const moment: Moment = { events, states, at, viewer: view.you, seats };
  const log = {
    id: "log",
    title: kit("log.title"),
    content: <Log moment={moment} narrate={narrate} notes={notes} />,
  };
  const talk = {
    id: "chat",
    title: tableText("chat.title"),
    content: <Chat table={table} state={chat} />,
    unread: chat.unread,
    startsOpen: chat.isWriting,
  };
  const rewind = you === null && <Rewind playback={playback} />;
  const slots = {
    panels: tv ? [log] : [log, talk],
    controls: tv ? <BigScreenInvitation table={table} /> : rewind,
    endActions,
  };
  const move = (command: GameCommand): void => {
    forgetMissed();
    send(moveAfter(table.state.lastMove, command));
  };
  // Animation never keeps a player waiting.
  const hurry = isAwaited && !isAtPresent ? playback.catchUp : undefined;

  const page = (
    <div className="flex h-dvh flex-col overflow-clip sideways:flex-row tv:h-full">
      {!tv && (
        <GameHeader table={table} ui={ui}>
          {maySkip(table) && <SkipButton table={table} playback={playback} />}
        </GameHeader>
      )}
      <main className="flex min-h-0 min-w-0 flex-1 flex-col tv:pt-2">
        <OfflineBanner />
        <Interruptions table={table} />
        {ui.autoAnswer && <AutoAnswerBanner table={table} offer={ui.autoAnswer} />}
        {missed && !tv && !isOver(view) && (
          <Missed gap={missed} moment={moment} narrate={narrate} onClose={forgetMissed} />
        )}
        {isSteppedBack && isOver(view) && <GameOverBanner onShowEnding={playback.goLive} />}
        <div
          className="relative min-h-0 flex-1"
          onPointerDownCapture={hurry}
          onKeyDownCapture={hurry}
        >
          <Afterword value={isAtPresent ? afterword : undefined}>
            <ui.Scene
              {...moment}
              animate={playback.animate}
              legal={isAwaited && isAtPresent ? view.legal : NO_COMMANDS}
              onCommand={you === null || isAbandoned ? undefined : move}
              isAutoAnswering={ownSeat(view)?.autoAnswer}
              help={ownHelp(view)}
              notebook={notebook}
              revealed={isAtPresent ? wholeEvents : undefined}
              tv={tv}
              slots={slots}
            />
          </Afterword>
          {!isSteppedBack && <Abandoned table={table} actions={endActions} />}
        </div>
        <Announcer moment={moment} narrate={narrate} />
      </main>
    </div>
  );
  return tv ? <TvPicture>{page}</TvPicture> : page;
}
