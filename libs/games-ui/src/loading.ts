import type { GameId } from "@parlour/games";
import type { GameUi } from "@parlour/ui";
import { useEffect, useState } from "react";
import { MANIFESTS } from "./manifests";

const loaded = new Map<GameId, GameUi>();

/** Fetches a game's scene. Call it early to have the scene ready. */
export async function loadGameUi(id: GameId): Promise<GameUi> {
  const ui = await MANIFESTS[id].loadUi();
  loaded.set(id, ui);
  return ui;
}

const RETRY_MS = 2000;

/** `undefined` until the scene has loaded. A failed fetch is tried again until it succeeds. */
export function useGameUi(id: GameId | undefined): GameUi | undefined {
  const [ready, setReady] = useState(() => new Map(loaded));
  useEffect(() => {
    if (id === undefined) return;
    let isWanted = true;
    const load = (): void => {
      if (!isWanted) return;
      loadGameUi(id).then(
        () => setReady(new Map(loaded)),
        () => setTimeout(load, RETRY_MS),
      );
    };
    load();
    return () => {
      isWanted = false;
    };
  }, [id]);
  return id && ready.get(id);
}
