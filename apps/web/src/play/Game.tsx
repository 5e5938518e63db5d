import type { TableView } from "@parlour/api";
import type { GameCommand, GameEvent, Setup } from "@parlour/engine";
import { MANIFESTS } from "@parlour/games-ui";
import {
  Announcer,
  Button,
  Log,
  useKitText,
  useLiveGame,
  type GameUi,
  type Moment,
} from "@parlour/ui";
import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { OfflineBanner } from "../site/OfflineBanner";
import { useWakeLock } from "../site/visibility";
import { Chat, useChat } from "../table/Chat";
import type { Table } from "../table/feed";
import { useTableText } from "../table/messages";
import { useRequests } from "../table/requests";
import { guestSeats, isOver, ownSeat } from "../table/standing";
import { Abandoned } from "./Abandoned";
import { BigScreenInvitation } from "./BigScreen";
import { useCommands } from "./commands";
import { EndActions } from "./EndActions";
import { GameHeader } from "./GameHeader";
import { Interruptions } from "./Interruptions";
import { usePlayText } from "./messages";
import { Missed, useMissed } from "./Missed";
import { useNotebook } from "./notebook";
import { useRevealed } from "./revealed";
import { Rewind } from "./Rewind";
import { seatsOf } from "./seats";
import { useSummons } from "./summons";

const NO_COMMANDS: readonly GameCommand[] = [];
const NO_EVENTS: readonly GameEvent[] = [];

function setupOf({ options, seats }: TableView): Setup {
  return { options, seats: seats.length, roles: seats.flatMap(({ suspect }) => suspect ?? []) };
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
  const { view, events } = table;
  const { rules } = ui;
  const [setup] = useState(() => setupOf(view));
  const [past, setPast] = useState<number>();
  const [isSkipping, setSkipping] = useState(false);
  // What is there at the first render counts as history, so a deal just made is held back from it.
  const isJustDealt = events.length === 1;
  const isLaid = useDeferredValue(true, !isJustDealt);
  const game = useLiveGame({
    ui,
    setup,
    events: isLaid ? events : NO_EVENTS,
    live: (table.live || isJustDealt) && !isSkipping,
    quiet: past !== undefined,
  });
  const narrate = ui.useNarrator();
  const chat = useChat(table);
  const commands = useCommands(table);
  const { ask } = useRequests(table.id);
  const notebook = useNotebook(
    table.id,
    view.you !== null && Boolean(MANIFESTS[view.game].hasNotebook),
  );
  const revealed = useRevealed(table.id, isOver(view));
  const [missed, forgetMissed] = useMissed(table);

  const own = ownSeat(view);
  const you = own ? view.you : null;
  const isRunning = view.status === "playing" && !view.paused && game.present.status !== "done";
  const awaited = isRunning ? rules.awaited(game.present) : null;
  const isAwaited = you !== null && awaited === you && !own?.standIn;
  const isOwnTurn = you !== null && awaited === you && rules.onTurn(game.present) === you;
  if (isSkipping && (!isRunning || isOwnTurn)) setSkipping(false);
  useSummons(table, isAwaited);
  const hurry = isAwaited && game.behind > 0 ? game.catchUp : undefined;
  useWakeLock(view.status === "playing");

  const mayAct = isAwaited && game.behind === 0 && !commands.isSending;
  const legal = useMemo(
    () => (mayAct ? rules.legal(game.state, you) : NO_COMMANDS),
    [mayAct, rules, game.state, you],
  );
  const timed = past === undefined ? awaited : null;
  const seats = useMemo(() => seatsOf(table, timed), [table, timed]);
  // The chart is fed in a layout effect, so the very first render has no state to draw.
  if (game.at === 0) return null;

  const { states } = game;
  const moment: Moment = { events, states, at: past ?? game.at, viewer: view.you, seats };
  const log = {
    id: "log",
    title: kit("log.title"),
    content: <Log moment={moment} narrate={narrate} />,
  };
  const talk = {
    id: "chat",
    title: tableText("chat.title"),
    content: <Chat table={table} state={chat} />,
    unread: chat.unread,
  };
  const rewind = !own && <Rewind past={past} present={game.at} onSeek={setPast} />;
  const slots = {
    panels: tv ? [log] : [log, talk],
    controls: tv ? <BigScreenInvitation table={table} /> : rewind,
    endActions: !tv && <EndActions table={table} />,
  };
  const command = (wish: GameCommand): void => {
    forgetMissed();
    commands.send(wish);
  };
  const maySkip = you !== null && isRunning && guestSeats(view).length === 1;
  const skip = (): void => {
    game.catchUp();
    if (isOwnTurn || isSkipping) return;
    setSkipping(true);
    ask("skip");
  };

  return (
    <div
      data-tv={tv ? "" : undefined}
      className="flex h-dvh flex-col overflow-clip sideways:flex-row"
    >
      {!tv && (
        <GameHeader table={table} ui={ui}>
          {maySkip && (
            <Button
              variant="quiet"
              icon="forward"
              aria-disabled={(isOwnTurn && game.behind === 0) || isSkipping}
              onClick={skip}
              className="shrink-0 text-sm phone:px-0"
            >
              <span className="phone:sr-only">
                {t(rules.isOut(game.present, you) ? "skipToEnd" : "skip")}
              </span>
            </Button>
          )}
        </GameHeader>
      )}
      <main className="flex min-h-0 min-w-0 flex-1 flex-col tv:pt-2">
        <OfflineBanner />
        <Interruptions table={table} awaited={view.seats[awaited ?? -1]?.id} />
        {missed && !tv && !isOver(view) && (
          <Missed gap={missed} moment={moment} narrate={narrate} onClose={forgetMissed} />
        )}
        <div
          className="relative min-h-0 flex-1"
          onPointerDownCapture={hurry}
          onKeyDownCapture={hurry}
        >
          <ui.Scene
            {...moment}
            animate={past === undefined && game.animate}
            legal={legal}
            onCommand={own && command}
            help={view.help}
            notebook={notebook}
            revealed={revealed}
            tv={tv}
            slots={slots}
          />
          <Abandoned table={table} tv={tv} />
        </div>
        <Announcer moment={moment} narrate={narrate} />
      </main>
    </div>
  );
}
