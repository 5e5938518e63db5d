import type { GameResult } from "@parlour/api";
import { itemAt } from "@parlour/engine";

export type Verdict = "won" | "placed" | "lost" | "nobody" | "left" | "stand-in";

/** How a game went for the caller. Where all who played on and lost are level, a place says nothing. */
export function verdictOf({ seats, you }: Pick<GameResult, "seats" | "you">): Verdict {
  const { won, forfeit } = itemAt(seats, you);
  if (forfeit) return forfeit;
  if (won) return "won";
  const losers = seats.filter((seat) => !seat.won && !seat.forfeit);
  if (new Set(losers.map(({ place }) => place)).size > 1) return "placed";
  if (seats.some((seat) => seat.won)) return "lost";
  // A stand-in may have won, which is nobody's win. Those who stayed are still ahead of its owner.
  return seats.some((seat) => seat.forfeit) ? "placed" : "nobody";
}
