// The server draws these, so they have an entry of their own, apart from the manifests.
import { preview as cluedo } from "@parlour/cluedo-ui/preview";
import type { GameId } from "@parlour/games";
import { preview as nox } from "@parlour/nox-ui/preview";
import type { GamePreview } from "@parlour/ui/preview";

export const PREVIEWS: Readonly<Record<GameId, GamePreview>> = { cluedo, nox };
