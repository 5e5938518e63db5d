import { CluedoBox } from "@parlour/cluedo-ui/art";
import type { GameId } from "@parlour/games";
import { NoxBox } from "@parlour/nox-ui/art";
import type { PictureProps } from "@parlour/ui/art";
import type { ComponentType, ReactNode } from "react";

const LIDS: Readonly<Record<GameId, ComponentType<PictureProps>>> = {
  cluedo: CluedoBox,
  nox: NoxBox,
};

/** The picture on a game's box. It is 4:3, and its bottom quarter is left dark for a title. */
export function Lid({ game, ...props }: PictureProps & { readonly game: GameId }): ReactNode {
  const Picture = LIDS[game];
  return <Picture {...props} />;
}
