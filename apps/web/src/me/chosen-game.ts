import type { GameId } from "@parlour/games";
import { GAME_IDS } from "@parlour/games-ui";
import { useState } from "react";

function gameInAddress(): GameId | undefined {
  const named = new URLSearchParams(location.search).get("game");
  return GAME_IDS.find((game) => game === named);
}

/** The game on show, kept in the address for links and for Back. Only a browser can draw its caller. */
export function useChosenGame(usual: GameId): [GameId, (game: GameId) => void] {
  const [game, setGame] = useState(() => gameInAddress() ?? usual);
  const choose = (next: GameId): void => {
    history.replaceState(history.state, "", `?game=${next}`);
    setGame(next);
  };
  return [game, choose];
}
