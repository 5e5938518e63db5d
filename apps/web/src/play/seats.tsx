import { isAway, type Table } from "@parlour/client";
import type { Seat } from "@parlour/engine";
import { forfeitOf, guestSeats, isOver } from "@parlour/table";
import type { SeatView } from "@parlour/ui";
import type { Person } from "../people/person";
import { Clock } from "./Clock";

/** The seats as a scene draws them, with the clock on the one whose time is running. */
export function seatsOf(
  table: Table,
  timed: Seat | null,
  onTap?: (person: Person) => void,
): SeatView[] {
  const { view } = table;
  const { turnSeconds } = view;
  return view.seats.map((seat, index) => ({
    name: seat.name,
    bot: seat.bot,
    away: !isOver(view) && isAway(table, seat),
    isHost: seat.id === view.hostSeat && guestSeats(view).length > 1,
    standIn: seat.standIn !== undefined,
    hasForfeited: isOver(view) && forfeitOf(table.state, index) !== null,
    onTap:
      onTap && index !== view.you && guestSeats(view).includes(seat)
        ? () => onTap({ seat: seat.id })
        : undefined,
    badge: index === timed && turnSeconds !== null && (
      <Clock table={table} turnSeconds={turnSeconds} />
    ),
  }));
}
