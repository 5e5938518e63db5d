import type { GameId } from "@parlour/games";
import { useLocale, type GameManifest, type GameWords, type GlanceProps } from "@parlour/ui";
import type { PictureProps } from "@parlour/ui/art";
import { Suspense, type ReactNode } from "react";
import * as list from "./list";

export const MANIFESTS: Readonly<Record<GameId, GameManifest>> = list;

/** A page takes the ids from here, as the list in `@parlour/games` would load every game whole. */
export const GAME_IDS = Object.keys(MANIFESTS).sort() as readonly GameId[];

/** Gives any game's words in the page's language. */
export function useGameWords(): (game: GameId) => GameWords {
  const locale = useLocale();
  return (game) => MANIFESTS[game].words[locale];
}

interface OfGame {
  readonly game: GameId;
}

export function Lid({ game, ...props }: OfGame & PictureProps): ReactNode {
  const manifest = MANIFESTS[game];
  return <manifest.Lid {...props} />;
}

export function Glance({ game, ...props }: OfGame & GlanceProps): ReactNode {
  const manifest = MANIFESTS[game];
  return (
    <Suspense>
      <manifest.Glance {...props} />
    </Suspense>
  );
}
