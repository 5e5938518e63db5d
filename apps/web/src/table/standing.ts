import type { PublicSeat, TableView } from "@parlour/api";
import { MANIFESTS } from "@parlour/games-ui";
import type { Table } from "./feed";

/** The viewer's seat, unless they have none or have left it for good. */
export function ownSeat({ seats, you }: TableView): PublicSeat | undefined {
  const seat = you === null ? undefined : seats[you];
  return seat?.standIn === "left" ? undefined : seat;
}

/** The seats of those who are still in the game, bots of the house aside. */
export function guestSeats({ seats }: TableView): PublicSeat[] {
  return seats.filter(({ bot, standIn }) => (!bot || bot === "external") && standIn !== "left");
}

export function hasNoFreeSeat({ game, seats }: TableView): boolean {
  return seats.length >= MANIFESTS[game].seats.max;
}

export function isOver({ status }: TableView): boolean {
  return status === "finished" || status === "abandoned";
}

/** A program that plays may hold no connection between its moves, so it is never called away. */
export function isAway({ view, presence }: Table, seat: PublicSeat): boolean {
  return !seat.bot && seat !== ownSeat(view) && presence.away.some((gone) => gone.seat === seat.id);
}
