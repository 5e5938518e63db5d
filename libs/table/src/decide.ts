import { settle } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { notNow } from "./commands/command";
import type { Caller, Command, Outcome, SettingsChange, World } from "./commands/command";
import { handOver, leave, reclaim, rename, say, takeHost } from "./commands/people";
import { abandon, act, pause, resume, skip } from "./commands/play";
import { rematch, seatAgain } from "./commands/rematch";
import * as waitingRoom from "./commands/waiting-room";
import type { Settings, WholeEntry, WholeEvent } from "./events";
import { Refusal, refusal } from "./refusal";
import { evolve, isOver, openTable, type TableState } from "./state";

/** An entry, with the table after it: deciding has had to fold it already. */
export interface Step {
  readonly entry: WholeEntry;
  readonly state: TableState;
}

/** Steps to commit together or not at all. There are none if all is already as it was asked. */
export type Decision = readonly Step[] | Refusal;

/** What a command would add to a table. It changes nothing, so a refusal costs nothing. */
export function decide(
  state: TableState,
  caller: Caller,
  command: Command,
  world: World,
): Decision {
  return orRefusal(() => stepsOf(state, outcomeOf(state, caller, command, world), world));
}

/** The first entry of a new table, whose host is the caller. */
export function createTable(
  caller: Caller,
  game: GameId,
  given: SettingsChange,
  world: World,
): Decision {
  const { changeSettings, DEFAULT_SETTINGS } = waitingRoom;
  return orRefusal(() => [
    firstStep(caller, game, changeSettings(GAMES[game], DEFAULT_SETTINGS, given), world),
  ]);
}

/** The first entries of a table's rematch, which the caller hosts and has accepted. */
export function createRematch(old: TableState, caller: Caller, world: World): Decision {
  const first = firstStep(caller, old.seating.game, old.seating.settings, world);
  return orRefusal(() => [first, ...stepsOf(first.state, seatAgain(old, caller), world)]);
}

function firstStep(caller: Caller, game: GameId, settings: Settings, { now }: World): Step {
  const event = { type: "created", game, settings, guest: caller.id } as const;
  const entry = { seq: 1, at: now, kind: "table", event } as const;
  return { entry, state: openTable(GAMES[game], entry) };
}

function outcomeOf(state: TableState, caller: Caller, command: Command, world: World): Outcome {
  switch (command.type) {
    case "configure":
      return waitingRoom.configure(state, caller, command);
    case "sit":
      return waitingRoom.sit(state, caller, command.role);
    case "addBot":
      return waitingRoom.addBot(state, caller, command.level, command.name);
    case "remove":
      return waitingRoom.remove(state, caller, command.seat);
    case "start":
      return waitingRoom.start(state, caller);
    case "act":
      return act(state, caller, command, world.random);
    case "say":
      return say(state, caller, command.text);
    case "handOver":
      return handOver(state, caller, command.seat, world);
    default: {
      const plain = { rename, leave, reclaim, takeHost, skip, pause, resume, abandon, rematch };
      return plain[command.type](state, caller, world);
    }
  }
}

/** The rules throw their refusals, which spares each of their checks an `if`. */
export function orRefusal(steps: () => readonly Step[]): Decision {
  try {
    return steps();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Numbers an outcome's events, puts each to the table's chart, and adds what follows unasked. */
export function stepsOf(before: TableState, outcome: Outcome, world: World): Step[] {
  const steps: Step[] = [];
  let state = before;
  // Nodes' clocks differ a little, and a stream's times must not run backwards.
  const at = Math.max(world.now, before.touchedAt);
  const add = ({ kind, event }: WholeEvent): TableState => {
    if (kind === "table" && !state.chart.can(event)) throw notNow(state);
    const entry = { seq: state.version + 1, at, kind, event } as WholeEntry;
    state = evolve(state, entry);
    steps.push({ entry, state });
    return state;
  };

  outcome.forEach(add);
  if (steps.length === 0) return steps;
  if (isOver(before) && before.version >= world.maxEntries) throw refusal("table-too-long");
  const { play } = state;
  if (play && play !== before.play) {
    settle(state.rules, play, world.random, (event) => add({ kind: "game", event }).play ?? play);
  }
  if (!isOver(state) && state.version >= world.maxEntries) {
    add({ kind: "table", event: { type: "abandoned", cause: "too-long" } });
  }
  return steps;
}
