import type { ListedTable } from "@parlour/api";
import type { Seat } from "@parlour/engine";

type Plain = "invited" | "yourMove" | "comeBack" | "standIn" | "paused" | "empty";

export type CardLine =
  | { readonly says: Plain | ListedTable["status"] }
  | { readonly says: "turn" | "answer"; readonly seat: Seat };

/** The one thing that a table's card says of how it stands. */
export function cardLineOf({ status, invited, live }: ListedTable): CardLine {
  if (invited) return { says: "invited" };
  if (status !== "playing") return { says: status };
  if (!live) return { says: "playing" };
  if (live.yourMove) return { says: "yourMove" };
  if (live.halt === "empty") return { says: live.yourStandIn ? "comeBack" : "empty" };
  if (live.halt) return { says: live.halt };
  if (live.yourStandIn) return { says: "standIn" };
  const seat = live.awaited ?? live.turn;
  return { says: seat === live.turn ? "turn" : "answer", seat };
}
