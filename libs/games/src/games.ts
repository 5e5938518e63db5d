import { cluedo } from "@parlour/cluedo";
import type { Game } from "@parlour/engine";
import { nox } from "@parlour/nox";
import type { GameId } from "./ids";

export const GAMES: Readonly<Record<GameId, Game>> = { cluedo, nox };
