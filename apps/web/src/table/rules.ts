import type { Rules } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { loadGameUi, MANIFESTS } from "@parlour/games-ui";
import type { Status } from "@parlour/table";

/** A waiting room is shown without the scene. A game needs it, and the scene has the rules in it. */
export async function loadRules(game: GameId, status: Status): Promise<Rules> {
  return status === "open" ? MANIFESTS[game].loadRules() : (await loadGameUi(game)).rules;
}
