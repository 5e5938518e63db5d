// The small part of finding players that a page carries. The rest comes with the first click.
import { useConnectionStatus } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { say } from "@parlour/ui";
import { lazy, Suspense, useState, useSyncExternalStore, type ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { searchBeforeReload } from "./reload";

const SearchDialog = lazy(() => import("./SearchDialog"));

const NEVER_CHANGES = (): (() => void) => () => undefined;

/** Gives the function that begins a search, and the dialog that shows it. */
export function useSearch(): [(game: GameId) => void, ReactNode] {
  const site = useSiteText();
  const isOffline = useConnectionStatus() === "offline";
  const resumed = useSyncExternalStore(NEVER_CHANGES, searchBeforeReload, () => null);
  const [chosen, choose] = useState<GameId | null>();
  const game = chosen === undefined ? resumed : chosen;
  const begin = (next: GameId): void => {
    // The dialog itself might not load, and that would take the whole page down.
    if (isOffline) say(site("refusal.no-answer"));
    else choose(next);
  };
  const dialog = game && (
    <Suspense>
      <SearchDialog key={game} game={game} onClose={() => choose(null)} />
    </Suspense>
  );
  return [begin, dialog];
}
