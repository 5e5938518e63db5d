// Whether a notice that has fallen due is sent, waits, or is dropped.
import type { Push, PushProgress } from "@parlour/store";
import { warningTime, type TableState, type Time } from "@parlour/table";
import { awaitedGuest, isInvited } from "./causes";

const HOUR_MS = 60 * 60_000;

/** A phone that has just been locked keeps its socket for up to 9 s, and a dead node its guests for 10. */
export const SECOND_LOOK_MS = 12_000;

/** The same thing is not said again sooner, so pausing or withdrawing again and again pesters nobody. */
const QUIET_MS = { turn: HOUR_MS, warning: HOUR_MS, rematch: 12 * HOUR_MS } as const;

/** How a notice's table stands now. */
export interface Situation {
  readonly now: Time;
  readonly state: TableState;
  /** With outages allowed for. */
  readonly deadline: Time | null;
  /** The table of its latest rematch, if it has one. */
  readonly offer?: TableState;
  /** Whether the guest has either of the two open. */
  readonly isPresent: boolean;
}

export type Verdict = "send" | "drop" | { readonly dueAt: Time; readonly looks?: number };

type Waiting = Omit<Push, "dueAt"> & Omit<PushProgress, "dueAt">;

export function judge(push: Waiting, situation: Situation): Verdict {
  const { kind, looks, sent } = push;
  const { now, state, deadline, isPresent } = situation;
  if (!isStillTrue(push, situation)) return "drop";

  const warnAt = warningTime(state.seating.settings, deadline);
  if (kind === "warning" && warnAt !== null && now < warnAt) return { dueAt: warnAt };
  // The warning says all that this would.
  if (kind === "turn" && warnAt !== null && now >= warnAt) return "drop";
  // Either the table is about to time them out, or an outage is about to move the deadline.
  if (deadline !== null && now >= deadline) return { dueAt: now + SECOND_LOOK_MS };

  if (sent?.move === state.lastMove && now < sent.at + QUIET_MS[kind]) {
    return { dueAt: sent.at + QUIET_MS[kind] };
  }
  if (!isPresent) return "send";
  if (looks === 0) return { dueAt: now + SECOND_LOOK_MS, looks: 1 };
  // They have seen it. But they may yet walk away from a running clock.
  const half = kind === "warning" && deadline !== null ? (deadline - now) / 2 : 0;
  return half >= SECOND_LOOK_MS ? { dueAt: now + half } : "drop";
}

function isStillTrue(
  { kind, guest, seq }: Waiting,
  { state, offer, deadline }: Situation,
): boolean {
  if (kind === "rematch") return offer !== undefined && isInvited(offer, guest);
  if (awaitedGuest(state) !== guest) return false;
  return kind === "turn"
    ? state.lastMove <= seq
    : warningTime(state.seating.settings, deadline) !== null;
}
