import { itemAt, type Level, type Seat } from "@parlour/engine";
import type { Time } from "@parlour/store";
import type { Pace } from "./events";
import { botLevel } from "./seating";
import { isOver, type TableState } from "./stream";

export const IDLE_MS = 7 * 24 * 60 * 60 * 1000;

const PAUSE_FACTORS: Readonly<Record<Pace, number>> = { slow: 2, normal: 1, fast: 0.4 };

export type Duty = { readonly at: Time } & (
  | { readonly task: "bot"; readonly seat: Seat; readonly level: Level }
  | { readonly task: "timeout"; readonly seat: Seat }
  | { readonly task: "expire" }
);

/**
 * What the table must do next unasked, and when. It follows from the stream alone, so a restart
 * or another node arrives at the same duty. A bot's pause never depends on its hand.
 */
export function nextDuty(state: TableState, botPause: number): Duty | undefined {
  if (isOver(state)) return undefined;
  const { game, play, phase, seating, waitingSince, hurried } = state;
  const seat = play && phase === "playing" ? game.awaited(play) : null;
  if (seat !== null) {
    const { pace, turnSeconds } = seating.settings;
    const level = botLevel(itemAt(seating.seats, seat));
    const pause = hurried === null ? Math.round(botPause * PAUSE_FACTORS[pace]) : 0;
    if (level) return { task: "bot", at: waitingSince + pause, seat, level };
    if (turnSeconds !== null) {
      return { task: "timeout", at: waitingSince + turnSeconds * 1000, seat };
    }
  }
  return { task: "expire", at: state.touchedAt + IDLE_MS };
}
