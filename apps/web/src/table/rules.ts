import type { Rules } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { loadGameUi, MANIFESTS } from "@parlour/games-ui";

export function loadRules(game: GameId): Promise<Rules> {
  // The scene is wanted next, so it need not wait for the rules.
  loadGameUi(game).catch(() => undefined);
  return MANIFESTS[game].loadRules();
}
