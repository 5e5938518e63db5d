import { countingSince, useServerTime, type Table } from "@parlour/client";
import { isSlow } from "@parlour/table";
import { Icon } from "@parlour/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { timeLeft } from "../site/time-left";
import { usePlayText } from "./messages";

const HURRY_MS = 10_000;
/** At a slow table, time is short in this last part of it. */
const HURRY_SHARE = 0.1;

interface ClockProps {
  readonly table: Table;
  readonly turnSeconds: number;
}

/** The time left for the awaited decision, by the server's clock. */
export function Clock({ table, turnSeconds }: ClockProps): ReactNode {
  const t = usePlayText();
  const site = useSiteText();
  const now = useServerTime(table, true, 250);
  const whole = turnSeconds * 1_000;
  const left = Math.min(whole, countingSince(table) + whole - now);
  const [first, second] = timeLeft(site, left);
  const isShort = left <= (isSlow(table.view) ? whole * HURRY_SHARE : HURRY_MS);
  return (
    <span
      role="timer"
      aria-label={t("timeLeft")}
      className={clsx(
        "flex shrink-0 items-center gap-1 rounded px-1 font-semibold whitespace-nowrap text-ivory tabular-nums",
        isShort ? "bg-oxblood-light" : "bg-house-900",
      )}
    >
      <Icon name="clock" className="size-[1em] phone:hidden" />
      {first}
      {second && <span className="phone:sr-only"> {second}</span>}
    </span>
  );
}
