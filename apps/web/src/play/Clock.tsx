import type { Table } from "@parlour/client";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useServerTime } from "../table/time";
import { usePlayText } from "./messages";

const HURRY_SECONDS = 10;

interface ClockProps {
  readonly table: Table;
  readonly turnSeconds: number;
}

/** The time left for the awaited decision, by the server's clock. */
export function Clock({ table, turnSeconds }: ClockProps): ReactNode {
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
