import type { Translator } from "@parlour/ui";
import type { en } from "./messages/en";

const HOUR = 3_600;
const DAY = 24 * HOUR;

/**
 * Time that is left, in one or two parts: "4:05", or "23 h" and "59 min", or "6 d" and "4 h". The
 * first may stand alone, so days begin at two: "1 d" would hide half of the time.
 */
export function timeLeft(t: Translator<typeof en>, milliseconds: number): string[] {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1_000));
  if (seconds < HOUR)
    return [`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`];
  const parts =
    seconds < 2 * DAY
      ? ([
          ["hours", seconds / HOUR],
          ["minutes", (seconds % HOUR) / 60],
        ] as const)
      : ([
          ["days", seconds / DAY],
          ["hours", (seconds % DAY) / HOUR],
        ] as const);
  return parts.flatMap(([unit, count]) =>
    count < 1 ? [] : t(`time.${unit}`, { count: Math.floor(count) }),
  );
}
