import { itemAt, seededRandom } from "@parlour/engine";
import type { GameCommand, Level, Seat, Sight } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { endOfWait, isSlow, MAX_MISSES, type Outage } from "./clocks";
import { tableEvents, type Outcome, type World } from "./commands/command";
import { judgeMove } from "./commands/play";
import { orRefusal, stepsOf, type Decision } from "./decide";
import type { Pace, Time } from "./events";
import { botLevel } from "./seating";
import { isOver, type TableState } from "./state";
import { awaitedSeat, deadlineOf, isAutoAnswered } from "./waiting";

export const IDLE_MS = 7 * 24 * 60 * 60 * 1000;

/** One of the game's bots, or the one that only answers for a person. */
type Chooser = Level | "answerer";

const PAUSE_FACTORS: Readonly<Record<Pace, number>> = { slow: 2, normal: 1, fast: 0.4 };

export type Duty = { readonly at: Time } & (
  | { readonly task: "bot"; readonly seat: Seat; readonly level: Chooser }
  | { readonly task: "timeout"; readonly seat: Seat }
  | { readonly task: "expire" }
);

/**
 * What the table must do next unasked, and when. It follows from the stream alone, so a restart
 * or another node arrives at the same duty. A bot's pause never depends on its hand.
 */
export function nextDuty(
  state: TableState,
  botPause: number,
  outages: readonly Outage[] = [],
): Duty | undefined {
  if (isOver(state)) return undefined;
  const { seating, waitingSince, hurried } = state;
  const seat = awaitedSeat(state);
  if (seat !== null) {
    const level =
      botLevel(itemAt(seating.seats, seat)) ?? (isAutoAnswered(state, seat) && "answerer");
    const pause =
      hurried === null ? Math.round(botPause * PAUSE_FACTORS[seating.settings.pace]) : 0;
    if (level) return { task: "bot", at: waitingSince + pause, seat, level };
    const at = deadlineOf(state, outages);
    if (at !== null) return { task: "timeout", at, seat };
  }
  return { task: "expire", at: endOfWait(state.touchedAt, IDLE_MS, outages) };
}

/** One decision for a bot. It is plain data, so that it can cross to a worker. */
export interface BotRequest {
  readonly game: GameId;
  readonly level: Chooser;
  readonly sight: Sight;
  /** For the bot's own free choices. It has no bearing on dice or cards. */
  readonly seed: number;
}

export function chooseMove({ game, level, sight, seed }: BotRequest): GameCommand {
  const { bots, answerer = bots.medium } = GAMES[game];
  return (level === "answerer" ? answerer : bots[level]).choose(sight, seededRandom(seed));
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
  const { rules, play, seating, misses } = state;
  const { id, standIn } = itemAt(seating.seats, duty.seat);
  if (duty.task === "timeout") {
    const isForgiven = isSlow(seating.settings) && (misses[id] ?? 0) + 1 < MAX_MISSES;
    return tableEvents({ type: "stoodIn", seat: id, cause: isForgiven ? "late" : "timeout" });
  }
  const event = judgeMove(state, duty.seat, duty.command, random);
  const isDone = (play && rules.onTurn(play) !== duty.seat) || rules.endsTurn(event);
  const handingBack =
    standIn === "late" && isDone ? tableEvents({ type: "returned", seat: id }) : [];
  return [{ kind: "game", event: standIn ? { ...event, standIn: true } : event }, ...handingBack];
}
