import { GAME_IDS } from "@parlour/games-ui";
import { gameStore, readStored, type Summary, type Unreadable } from "@parlour/local";
import { useEffect, useState } from "react";

export type ListedGame = { readonly id: string } & (Summary | Unreadable);

/** The latest first, and the damaged last. It rejects if the browser refuses storage. */
export async function listGames(): Promise<ListedGame[]> {
  const games = (await gameStore.readAll()).map(([id, value]) => {
    const stored = readStored(value, GAME_IDS);
    return { id, ...("fault" in stored ? stored : stored.summary) };
  });
  const timeOf = (game: ListedGame): number => ("fault" in game ? 0 : game.touchedAt);
  return games.sort((left, right) => timeOf(right) - timeOf(left));
}

/** This device's games, kept fresh. `undefined` until they are read, and `null` with no storage. */
export function useLocalGames(): readonly ListedGame[] | null | undefined {
  const [games, setGames] = useState<readonly ListedGame[] | null>();
  useEffect(() => {
    const listening = new AbortController();
    let reading = Promise.resolve();
    const read = (): void => {
      if (!document.hidden) reading = reading.then(listGames).then(setGames, () => setGames(null));
    };
    document.addEventListener("visibilitychange", read, listening);
    const stop = gameStore.watch(read);
    read();
    return () => {
      listening.abort();
      stop();
    };
  }, []);
  return games;
}

export function isFinished(game: ListedGame): boolean {
  return !("fault" in game) && game.status !== "playing";
}
