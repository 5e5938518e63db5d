import { itemAt, startChart, startGame, stepChart } from "@parlour/engine";
import type { GameEvent, Rules, Seat, State } from "@parlour/engine";
import type { SnapshotFrom } from "xstate";
import { NOTHING_USED, usageAfter, type Usage } from "./allowances";
import { tableChart, type TablePhase } from "./chart";
import type { SeatId, Settings, TableEvent, Time, WholeEntry } from "./events";
import { botLevel, isEmptyAndWaiting, isGone, type Seating } from "./seating";

export type Status = Exclude<TablePhase, "paused">;

/** A table after `version` entries. It never changes. */
export interface TableState {
  readonly version: number;
  readonly chart: SnapshotFrom<typeof tableChart>;
  /** These three are read off the chart. */
  readonly phase: TablePhase;
  readonly status: Status;
  readonly seating: Seating;
  readonly rules: Rules;
  /** The game's own chart, once it has started. */
  readonly play: State | undefined;
  /** The number of the last game event, or 0. */
  readonly lastMove: number;
  /** When the awaited decision began to be awaited. */
  readonly waitingSince: Time;
  /** When the present host began to keep the game paused. */
  readonly pausedSince: Time;
  /** Of whoever holds the game up now. */
  readonly nudge: { readonly at: Time; readonly isAnswered: boolean } | undefined;
  /** Each seat's timeouts at a slow table since its owner last moved. */
  readonly misses: Readonly<Record<SeatId, number>>;
  /** The number of the last entry that changed the terms or the company. */
  readonly lastChange: number;
  readonly touchedAt: Time;
  /** When the table took its status. */
  readonly since: Time;
  /** The seat for which bots play without a pause until its next turn. */
  readonly hurried: Seat | null;
  readonly gameEvents: number;
  /** How many of the latest game events bots made, with the same seats in play and in their hands. */
  readonly botEvents: number;
  /** At a rated table, by seat: its stand-in's moves in its own turns, less its owner's. */
  readonly standInLead: Readonly<Record<Seat, number>>;
  readonly usage: Usage;
}

/** Takes a state or a view. */
export function isOver({ status }: { readonly status: Status }): boolean {
  return status === "finished" || status === "abandoned";
}

/** Why a seat counts as last, however its game goes. */
export function forfeitOf(state: TableState, seat: Seat): "left" | "stand-in" | null {
  if (isGone(itemAt(state.seating.seats, seat))) return "left";
  return (state.standInLead[seat] ?? 0) > 0 ? "stand-in" : null;
}

export function readChart(
  chart: TableState["chart"],
): Pick<TableState, "chart" | "phase" | "status" | "seating"> {
  const { value: phase, context: seating } = chart;
  return { chart, phase, status: phase === "paused" ? "playing" : phase, seating };
}

/** A table after its first entry. It is handed its game's rules, so a page loads only those. */
export function openTable(rules: Rules, { event, at, kind }: WholeEntry): TableState {
  if (kind !== "table" || event.type !== "created") {
    throw new Error("A table's stream must begin with its creation");
  }
  return {
    ...readChart(startChart(tableChart, event) as TableState["chart"]),
    version: 1,
    rules,
    play: undefined,
    lastMove: 0,
    waitingSince: at,
    pausedSince: at,
    nudge: undefined,
    misses: {},
    lastChange: 1,
    touchedAt: at,
    since: at,
    hurried: null,
    gameEvents: 0,
    botEvents: 0,
    standInLead: {},
    usage: NOTHING_USED,
  };
}

/** The table after one more entry. It judges nothing, so that a saved table always opens. */
export function evolve(state: TableState, entry: WholeEntry): TableState {
  const { seq, at } = entry;
  if (seq !== state.version + 1) throw new Error(`Entry ${seq} follows ${state.version}`);
  const changes =
    entry.kind === "game"
      ? afterGameEvent(state, entry.event, seq, at)
      : {
          ...afterTableEvent(state, entry.event, seq, at),
          usage: usageAfter(state.usage, entry.event),
        };
  const since = (changes.status ?? state.status) === state.status ? state.since : at;
  return { ...state, ...changes, version: seq, since, touchedAt: at };
}

function afterGameEvent(
  state: TableState,
  event: GameEvent,
  seq: number,
  at: Time,
): Partial<TableState> {
  const { rules, hurried } = state;
  if (!state.play) throw new Error("A game event came before the start");
  const play = stepChart(state.play, event);
  const hasArrived = hurried === rules.onTurn(play) && hurried === rules.awaited(play);
  const moved = {
    play,
    lastMove: seq,
    waitingSince: at,
    nudge: undefined,
    hurried: hasArrived ? null : hurried,
    gameEvents: state.gameEvents + 1,
    botEvents: isBotsWork(state, state.play, play) ? state.botEvents + 1 : 0,
    standInLead: standInLeadAfter(state, state.play, event),
  };
  if (play.status !== "done") return moved;
  return { ...moved, ...readChart(stepChart(state.chart, { type: "ended" })) };
}

function standInLeadAfter(
  { rules, seating, standInLead }: TableState,
  before: State,
  event: GameEvent,
): TableState["standInLead"] {
  const seat = seating.settings.rated ? rules.awaited(before) : null;
  if (seat === null || seat !== rules.onTurn(before)) return standInLead;
  return { ...standInLead, [seat]: (standInLead[seat] ?? 0) + (event.standIn ? 1 : -1) };
}

/** Whether no person in play decided on an event, and it put nobody out. */
function isBotsWork({ rules, seating }: TableState, before: State, after: State): boolean {
  const seat = rules.awaited(before);
  if (seat === null || rules.isOut(before, seat)) return true;
  return botLevel(itemAt(seating.seats, seat)) !== undefined && !rules.isOut(after, seat);
}

/** The terms are what players sit down to. The pace and the listing are not among them. */
export function haveSameTerms(one: Settings, other: Settings): boolean {
  const termsOf = ({
    options,
    turnSeconds,
    help,
    handicaps,
    waitWhenEmpty = false,
  }: Settings): string => JSON.stringify([options, turnSeconds, help, handicaps, waitWhenEmpty]);
  return termsOf(one) === termsOf(other);
}

function afterTableEvent(
  state: TableState,
  event: TableEvent,
  seq: number,
  at: Time,
): Partial<TableState> {
  const { rules, play, phase, misses, nudge, waitingSince } = state;
  const after = readChart(stepChart(state.chart, event));
  const { seats, settings } = after.seating;
  const seat = "seat" in event ? seats.findIndex(({ id }) => id === event.seat) : -1;
  const isAwaited = play !== undefined && rules.awaited(play) === seat;
  const wakes = (): boolean =>
    isEmptyAndWaiting(settings, state.seating.seats) && !isEmptyAndWaiting(settings, seats);
  switch (event.type) {
    case "started": {
      const roles = seats.flatMap(({ role }) => role ?? []);
      const setup = { options: settings.options, seats: seats.length, roles };
      return { ...after, play: startGame(rules, setup) };
    }
    case "sat":
    case "unseated":
      return { ...after, lastChange: seq };
    case "configured":
      return haveSameTerms(settings, state.seating.settings)
        ? after
        : { ...after, lastChange: seq };
    case "stoodIn": {
      const isMiss = event.cause === "late";
      return {
        ...after,
        botEvents: 0,
        misses: isMiss ? { ...misses, [event.seat]: (misses[event.seat] ?? 0) + 1 } : misses,
        nudge: isAwaited && phase === "playing" ? undefined : nudge,
        waitingSince: wakes() ? at : waitingSince,
      };
    }
    case "returned":
      return { ...after, hurried: null, waitingSince: isAwaited || wakes() ? at : waitingSince };
    case "paused":
      return { ...after, pausedSince: at, nudge: undefined };
    case "resumed":
      return { ...after, waitingSince: at, nudge: undefined };
    case "hostChanged":
      return phase === "paused" ? { ...after, pausedSince: at, nudge: undefined } : after;
    // These keep the very same seating, so nothing that follows from it is done again.
    case "caughtUp":
      return { misses: { ...misses, [event.seat]: 0 } };
    case "nudged":
      return { nudge: { at, isAnswered: false } };
    case "stillHere":
      return { nudge: nudge && { ...nudge, isAnswered: true } };
    case "hurried":
      return { hurried: seat };
    case "said":
      return {};
    default:
      return after;
  }
}
