import { turnOf, type Table } from "@parlour/client";
import { isOver } from "@parlour/table";
import { EndCorner, TvPicture, type GameUi } from "@parlour/ui";
import { useMemo, type ComponentType, type ReactNode } from "react";
import type { GalleryExtras, GalleryProps } from "../gallery/Gallery";
import { useSolvers } from "../gallery/useSolvers";
import { useOpenPeople } from "../people/People";
import { useFollowedRematch, useOfferLine } from "../rematch/following";
import { OfflineBanner } from "../site/OfflineBanner";
import { useWakeLock } from "../site/wake-lock";
import { AutoAnswerBanner } from "../table/AutoAnswer";
import { Chat, useChat } from "../table/Chat";
import { useTableText } from "../table/messages";
import { Tally } from "../tally/Tally";
import { BigScreenInvitation } from "./BigScreen";
import { useEndActions } from "./Ending";
import { GameHeader } from "./GameHeader";
import { GameMenu } from "./GameMenu";
import { GameScreen, momentOf, useScenePlayback } from "./GameScreen";
import { Interruptions } from "./Interruptions";
import { useLogNotes } from "./log-notes";
import { Missed, useMissed } from "./Missed";
import { NextGame } from "./NextGame";
import { maySkip, Rewind, SkipButton } from "./PlaybackControls";
import { seatsOf } from "./seats";
import { ShareReplay } from "./ShareReplay";
import { useTurnAlert } from "./turn-alert";

interface GameProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly tv: boolean;
  /** Given to a spectator. */
  readonly Gallery?: ComponentType<GalleryProps>;
}

/** A server's table from the deal onwards, for a player, a spectator or a television. */
export function Game({ table, ui, tv, Gallery }: GameProps): ReactNode {
  const tableText = useTableText();
  const { view } = table;
  const { you, awaitedPerson, isNeeded } = turnOf(table);
  const playback = useScenePlayback(table, ui);
  const isSteppedBack = playback.phase === "steppedBack";
  const narrate = ui.useNarrator();
  const chat = useChat(table);
  const [missed, forgetMissed] = useMissed(table);
  const timed = isSteppedBack ? null : awaitedPerson;
  const openPeople = useOpenPeople();
  const onTap = tv ? undefined : openPeople;
  const seats = useMemo(() => seatsOf(table, timed, onTap), [table, timed, onTap]);
  const notes = useLogNotes(table);
  const rematch = useFollowedRematch(table, tv);
  const offerLine = useOfferLine(rematch);
  const endActions = useEndActions(table, rematch, tv, useSolvers(table, ui, tv));
  useTurnAlert(table, isNeeded, rematch.phase === "offered");
  useWakeLock(view.status === "playing" || (tv && rematch.isOpen));

  const moment = momentOf(table, playback, seats);
  const talk = {
    id: "chat",
    title: tableText("chat.title"),
    content: <Chat table={table} state={chat} />,
    unread: chat.unread,
    startsOpen: chat.isWriting,
  };
  const rewind = you === null && <Rewind playback={playback} />;
  const forTheRoom = (
    <>
      {!(isOver(view) && playback.isAtPresent) && <Tally table={table} place="play" />}
      <BigScreenInvitation table={table} />
    </>
  );
  const slots = {
    panels: tv ? [] : [talk],
    controls: tv ? forTheRoom : rewind,
    endActions,
  };
  const headerWith = (button: ReactNode): ReactNode =>
    !tv && (
      <GameHeader
        table={table}
        next={<NextGame table={table} />}
        menu={<GameMenu table={table} ui={ui} />}
      >
        {maySkip(table) ? <SkipButton table={table} playback={playback} /> : button}
      </GameHeader>
    );
  const banners = (
    <>
      <OfflineBanner />
      <Interruptions table={table} />
      {ui.autoAnswer && <AutoAnswerBanner table={table} offer={ui.autoAnswer} />}
      {missed && !tv && !isOver(view) && (
        <Missed gap={missed} moment={moment} narrate={narrate} onClose={forgetMissed} />
      )}
    </>
  );
  const screenWith = ({ shown, pencil, button, banner }: GalleryExtras): ReactNode => (
    <GameScreen
      table={table}
      ui={ui}
      playback={playback}
      moment={moment}
      shown={shown}
      pencil={pencil}
      notes={notes}
      slots={slots}
      header={headerWith(button)}
      banners={
        <>
          {banners}
          {banner}
        </>
      }
      afterword={offerLine}
      onMove={forgetMissed}
      tv={tv}
    />
  );
  const page = Gallery ? (
    <Gallery table={table} ui={ui} playback={playback} moment={moment} tv={tv}>
      {screenWith}
    </Gallery>
  ) : (
    screenWith({})
  );
  if (tv) return <TvPicture>{page}</TvPicture>;
  return <EndCorner value={<ShareReplay table={table.id} />}>{page}</EndCorner>;
}
