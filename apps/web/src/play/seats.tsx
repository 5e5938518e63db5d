import { isAway, type Table } from "@parlour/client";
import type { Seat } from "@parlour/engine";
import { guestSeats, isOver } from "@parlour/table";
import { Icon, type SeatView } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { Person } from "../people/person";
import { useServerTime } from "../table/time";
import { usePlayText } from "./messages";

/** The seats as a scene draws them, with the clock on the one whose time is running. */
export function seatsOf(
  table: Table,
  timed: Seat | null,
  onTap?: (person: Person) => void,
): SeatView[] {
  const { view } = table;
  const { turnSeconds } = view;
  const onTheClock = guestSeats(view).filter(({ standIn }) => !standIn);
  return view.seats.map((seat, index) => ({
    name: seat.name,
    bot: seat.bot,
    away: !isOver(view) && isAway(table, seat),
    standIn: seat.standIn !== undefined,
    onTap:
      onTap && index !== view.you && guestSeats(view).includes(seat)
        ? () => onTap({ seat: seat.id })
        : undefined,
    badge: index === timed && turnSeconds !== null && onTheClock.includes(seat) && (
      <Clock table={table} turnSeconds={turnSeconds} />
    ),
  }));
}

const HURRY_SECONDS = 10;

interface ClockProps {
  readonly table: Table;
  readonly turnSeconds: number;
}

/** The time left for the awaited decision, by the server's clock. */
function Clock({ table, turnSeconds }: ClockProps): ReactNode {
  const t = usePlayText();
  const now = useServerTime(table, true, 250);
  const since = table.state.waitingSince;
  const left = Math.min(turnSeconds, Math.max(0, Math.ceil(turnSeconds - (now - since) / 1000)));
  return (
    <span
      role="timer"
      aria-label={t("timeLeft")}
      className={clsx(
        "flex shrink-0 items-center gap-1 rounded px-1 font-semibold text-ivory tabular-nums",
        left <= HURRY_SECONDS ? "bg-oxblood-light" : "bg-house-900",
      )}
    >
      <Icon name="clock" className="size-[1em] phone:hidden" />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
