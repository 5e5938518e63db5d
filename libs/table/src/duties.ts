import { itemAt, seededRandom } from "@parlour/engine";
import type { GameCommand, Level, Seat, Sight } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { tableEvents, type Outcome, type World } from "./commands/command";
import { judgeMove } from "./commands/play";
import { orRefusal, stepsOf, type Decision } from "./decide";
import type { Pace, Time } from "./events";
import { botLevel } from "./seating";
import { isOver, type TableState } from "./state";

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
  const { rules, play, phase, seating, waitingSince, hurried } = state;
  const seat = play && phase === "playing" ? rules.awaited(play) : null;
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

/** One decision for a bot. It is plain data, so that it can cross to a worker. */
export interface BotRequest {
  readonly game: GameId;
  readonly level: Level;
  readonly sight: Sight;
  /** For the bot's own free choices. It has no bearing on dice or cards. */
  readonly seed: number;
}

export function chooseMove({ game, level, sight, seed }: BotRequest): GameCommand {
  return GAMES[game].bots[level].choose(sight, seededRandom(seed));
}

/** A duty that can be done at once: a bot's comes with its move. */
export type ReadyDuty =
  | Exclude<Duty, { task: "bot" }>
  | (Extract<Duty, { task: "bot" }> & { readonly command: GameCommand });

export function decideDuty(state: TableState, duty: ReadyDuty, world: World): Decision {
  return orRefusal(() => stepsOf(state, outcomeOf(state, duty, world), world));
}

function outcomeOf(state: TableState, duty: ReadyDuty, { random }: World): Outcome {
  if (duty.task === "expire") return tableEvents({ type: "abandoned", cause: "idle" });
  const { id, standIn } = itemAt(state.seating.seats, duty.seat);
  if (duty.task === "timeout") return tableEvents({ type: "stoodIn", seat: id, cause: "timeout" });
  const event = judgeMove(state, duty.seat, duty.command, random);
  return [{ kind: "game", event: standIn ? { ...event, standIn: true } : event }];
}
