import type { ListedTable } from "@parlour/api";
import type { Seat } from "@parlour/engine";
import { isBotsSeat, isGone, isOver, type PublicSeat } from "@parlour/table";

type Plain = "invited" | "unanswered" | "yourMove" | "comeBack" | "standIn" | "paused" | "empty";

export type CardLine =
  | { readonly says: Plain | ListedTable["status"] }
  | { readonly says: "turn" | "answer"; readonly seat: Seat };

/** The one thing that a table's card says of how it stands. */
export function cardLineOf({ status, seats, invited, live }: ListedTable): CardLine {
  if (invited) return { says: "invited" };
  if (status === "open" && seats.some(({ reserved }) => reserved)) return { says: "unanswered" };
  if (status !== "playing") return { says: status };
  if (!live) return { says: "playing" };
  if (live.yourMove) return { says: "yourMove" };
  if (live.halt === "empty") return { says: live.yourStandIn ? "comeBack" : "empty" };
  if (live.halt) return { says: live.halt };
  if (live.yourStandIn) return { says: "standIn" };
  const seat = live.awaited ?? live.turn;
  return { says: seat === live.turn ? "turn" : "answer", seat };
}

/** A stand-in is a bot too. Once the game is over, only one that came for good still matters. */
export function showsAsBot(table: Pick<ListedTable, "status">, seat: PublicSeat): boolean {
  return seat.bot !== undefined || (isOver(table) ? isGone(seat) : isBotsSeat(seat));
}
