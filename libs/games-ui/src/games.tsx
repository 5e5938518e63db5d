import type { Seat } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { GameUi, GlanceProps } from "@parlour/ui";
import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactNode } from "react";

const SCENES: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  cluedo: () => import("@parlour/cluedo-ui"),
  nox: () => import("@parlour/nox-ui"),
};

const GLANCES: Readonly<Record<GameId, ComponentType<GlanceProps<never>>>> = {
  cluedo: lazy(() => import("@parlour/cluedo-ui/glance")),
  nox: lazy(() => import("@parlour/nox-ui/glance")),
};

const loaded = new Map<GameId, GameUi>();

/** Fetches a game's scene. Call it early to have the scene ready. */
export async function loadGameUi(id: GameId): Promise<GameUi> {
  // A site hands each scene that game's own events only, so it need not know their types.
  const ui = (await SCENES[id]()).default as GameUi;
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

interface GameGlanceProps {
  readonly game: GameId;
  readonly position: object;
  readonly turn: Seat;
}

/** A small picture of a game's position. It fills its parent, which must have a size. */
export function Glance({ game, position, turn }: GameGlanceProps): ReactNode {
  const Picture = GLANCES[game];
  return (
    <Suspense>
      <Picture position={position as never} turn={turn} />
    </Suspense>
  );
}
