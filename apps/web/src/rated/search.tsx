// The small part of finding players that a page carries. The rest comes with the first click.
import type { GameId } from "@parlour/games";
import { lazyPart } from "@parlour/ui";
import { Suspense, useState, useSyncExternalStore, type ReactNode } from "react";
import { searchBeforeReload } from "./reload";

const SearchDialog = lazyPart(() => import("./SearchDialog"));

const NEVER_CHANGES = (): (() => void) => () => undefined;

/** Gives the function that begins a search, and the dialog that shows it. */
export function useSearch(): [(game: GameId) => void, ReactNode] {
  const resumed = useSyncExternalStore(NEVER_CHANGES, searchBeforeReload, () => null);
  const [chosen, choose] = useState<GameId | null>();
  const game = chosen === undefined ? resumed : chosen;
  const dialog = game && (
    <Suspense>
      <SearchDialog key={game} game={game} onClose={() => choose(null)} />
    </Suspense>
  );
  return [choose, dialog];
}
