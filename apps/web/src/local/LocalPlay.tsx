import { turnOf, type LocalGame, type Playback, type Table } from "@parlour/client";
import { itemAt } from "@parlour/engine";
import { useGameWords } from "@parlour/games-ui";
import type { Opening, Running } from "@parlour/local";
import { isOver } from "@parlour/table";
import { IconButton, useKitText, type GameUi, type LogNote } from "@parlour/ui";
import { useMemo, useState, type ReactNode } from "react";
import { GameHeader } from "../play/GameHeader";
import { GameScreen, momentOf, useScenePlayback } from "../play/GameScreen";
import { useLogNotes } from "../play/log-notes";
import { maySkip, Rewind, SkipButton } from "../play/PlaybackControls";
import { seatsOf } from "../play/seats";
import { Banner } from "../site/Banner";
import { useTitle } from "../site/tab";
import { useWakeLock } from "../site/wake-lock";
import { KeptAutoAnswer } from "../table/AutoAnswer";
import { EndActions } from "./EndActions";
import { LocalMenu } from "./LocalMenu";
import { useLocalText } from "./messages";

export interface LocalTableProps {
  readonly table: Table;
  readonly ui: GameUi;
  readonly game: LocalGame;
  readonly running: Running;
  /** Leaves this game for another. */
  readonly onNext: (opening: Opening) => void;
}

/** A game for one person, or for bots alone, which needs no curtain. */
export function LocalPlay(props: LocalTableProps): ReactNode {
  const { table, ui } = props;
  const playback = useScenePlayback(table, ui);
  return (
    <>
      {ui.autoAnswer && <KeptAutoAnswer table={table} offer={ui.autoAnswer} />}
      <LocalScreen
        {...props}
        playback={playback}
        tools={maySkip(table) && <SkipButton table={table} playback={playback} />}
        controls={turnOf(table).you === null && <Rewind playback={playback} />}
      />
    </>
  );
}

function useNotes(table: Table, { branch }: Running): LogNote[] {
  const t = useLocalText();
  const notes = useLogNotes(table).map((note) => {
    // The site's words speak of a host, and of a player who does not answer.
    const { kind, event } = itemAt(table.entries, note.id - 1);
    if (kind === "game") return note;
    if (event.type === "abandoned" && event.cause === "host")
      return { ...note, text: t("end.ended") };
    if (event.type !== "stoodIn" || event.cause !== "away") return note;
    const name = table.view.seats.find(({ id }) => id === event.seat)?.name ?? "";
    return { ...note, text: t("standIn.log", { name }) };
  });
  if (!branch) return notes;
  const { name } = itemAt(table.view.seats, branch.seat);
  return [{ id: 0, at: branch.at, text: t(`branch.${branch.cards}`, { name }) }, ...notes];
}

/** Putting it aside holds for the whole game, though the device changes hands. */
const warned = new WeakSet<LocalGame>();

function UnsavedBanner({ game }: { readonly game: LocalGame }): ReactNode {
  const t = useLocalText();
  const kit = useKitText();
  const [isAside, setAside] = useState(() => warned.has(game));
  const putAside = (): void => {
    warned.add(game);
    setAside(true);
  };
  const close = <IconButton icon="close" label={kit("close")} onClick={putAside} />;
  return (
    !isAside && (
      <Banner urgent icon="alert" actions={close}>
        {t("unsaved")}
      </Banner>
    )
  );
}

interface LocalScreenProps extends LocalTableProps {
  readonly playback: Playback;
  /** In the header, above the scene, and under its prompt. */
  readonly tools?: ReactNode;
  readonly banner?: ReactNode;
  readonly controls?: ReactNode;
  readonly isCurtained?: boolean;
  readonly onMove?: () => void;
}

export function LocalScreen(props: LocalScreenProps): ReactNode {
  const { table, ui, game, running, playback } = props;
  const t = useLocalText();
  const { view } = table;
  const seats = useMemo(() => seatsOf(table, null), [table]);
  const notes = useNotes(table, running);
  useTitle(`${useGameWords()(view.game).title} · ${t("title")}`);
  useWakeLock(view.status === "playing");
  const endActions = isOver(view) && <EndActions {...props} />;
  return (
    <GameScreen
      table={table}
      ui={ui}
      playback={playback}
      moment={momentOf(table, playback, seats)}
      notes={notes}
      slots={{ panels: [], controls: props.controls, endActions }}
      whyEnded={view.abandoned === "host" ? t("end.ended") : undefined}
      isCurtained={props.isCurtained}
      onMove={props.onMove}
      header={
        <GameHeader table={table} menu={<LocalMenu table={table} ui={ui} game={game} />}>
          {props.tools}
        </GameHeader>
      }
      banners={
        <>
          {!running.isSaved && <UnsavedBanner game={game} />}
          {props.banner}
        </>
      }
    />
  );
}
