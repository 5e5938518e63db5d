import type { Seat } from "@parlour/engine";
import type { SeatView } from "@parlour/ui";
import type { Table } from "../table/feed";
import { guestSeats, isAway, isOver } from "../table/standing";
import { Clock } from "./Clock";

/** The seats as a scene draws them, with the clock on the one whose time is running. */
export function seatsOf(table: Table, timed: Seat | null): SeatView[] {
  const { view } = table;
  const { turnSeconds } = view;
  const onTheClock = guestSeats(view).filter(({ standIn }) => !standIn);
  return view.seats.map((seat, index) => ({
    name: seat.name,
    bot: seat.bot,
    away: !isOver(view) && isAway(table, seat),
    standIn: seat.standIn !== undefined,
    badge: index === timed && turnSeconds !== null && onTheClock.includes(seat) && (
      <Clock table={table} turnSeconds={turnSeconds} />
    ),
  }));
}
