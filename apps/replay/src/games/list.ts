import type { GameId } from "@parlour/games";
import type { GameReplay } from "./game-replay";

const REPLAYS: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  cluedo: () => import("./cluedo"),
  nox: () => import("./nox"),
};

export async function loadGameReplay(id: GameId): Promise<GameReplay> {
  // The viewer hands each game its own events only, so it need not know their types.
  return (await REPLAYS[id]()).default as GameReplay;
}
