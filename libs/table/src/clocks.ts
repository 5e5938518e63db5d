import type { Settings, Time } from "./events";

export const TURN_SECONDS = { min: 5, max: 7 * 24 * 60 * 60 } as const;
/** At a slow table the stand-in stays after this many timeouts with no move of the owner's between. */
export const MAX_MISSES = 3;
const LONGEST_QUICK_TURN_SECONDS = 600;
/** What an outage leaves on any clock that has so much, for pages to find their way back. */
const AFTER_OUTAGE_MS = 60_000;

/** A stretch of time in which nobody could play, as the server or its database was down. */
export interface Outage {
  readonly from: Time;
  readonly until: Time;
}

/** A game over hours or days, from which being away is normal. Takes settings or a view. */
export function isSlow({ turnSeconds }: Pick<Settings, "turnSeconds">): boolean {
  return turnSeconds !== null && turnSeconds > LONGEST_QUICK_TURN_SECONDS;
}

const SHORTEST_WARNED_SECONDS = 60;
const LONGEST_WARNING_MS = 12 * 60 * 60_000;

/** From when a player's time is nearly up. The shortest clocks leave no room for a warning. */
export function warningTime(
  { turnSeconds }: Pick<Settings, "turnSeconds">,
  deadline: Time | null,
): Time | null {
  if (deadline === null || turnSeconds === null || turnSeconds < SHORTEST_WARNED_SECONDS)
    return null;
  return deadline - Math.min((turnSeconds * 1000) / 4, LONGEST_WARNING_MS);
}

/** When a wait of this length runs out, with no outage charged to it. `outages` are in order. */
export function endOfWait(start: Time, length: number, outages: readonly Outage[]): Time {
  let end = start + length;
  for (const { from, until } of outages) {
    if (until <= start || from >= end) continue;
    const left = end - Math.max(from, start);
    end = until + Math.max(left, Math.min(AFTER_OUTAGE_MS, length));
  }
  return end;
}
