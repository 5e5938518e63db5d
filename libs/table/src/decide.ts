import { itemAt, settle, type GameEvent, type Level } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { requireAllowance } from "./allowances";
import { autoAnswer, handOver, nudge, reclaim, stillHere, takeHost } from "./commands/absence";
import { gameOf, notNow, tableEvents } from "./commands/command";
import type { Caller, Command, Outcome, SettingsChange, World } from "./commands/command";
import { bar, leave, rename, say } from "./commands/people";
import { abandon, act, pause, resume, skip } from "./commands/play";
import { ratedSettings, seatAtRandom } from "./commands/rated";
import { rematch, seatAgain, settingsAgain } from "./commands/rematch";
import * as waitingRoom from "./commands/waiting-room";
import type { AbandonCause, EventOf, Origin, WholeEntry, WholeEvent } from "./events";
import { Refusal, refusal } from "./refusal";
import { botLevel, guestSeats, isBotsSeat } from "./seating";
import { evolve, isOver, openTable, type TableState } from "./state";
import { tallyToCarry } from "./tally";

/** A run of rematches remembers this many. */
const MAX_BARRED = 1_000;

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
  return orRefusal(() => {
    if (command.type !== "rename" && state.seating.barred.includes(caller.id))
      throw refusal("barred");
    const outcome = outcomeOf(state, caller, command, world);
    if (outcome.length > 0 && state.gameEvents >= world.maxEntries) throw refusal("table-too-long");
    const isFree = command.type === "act" || command.type === "leave";
    for (const { kind, event } of isFree ? [] : outcome) {
      if (kind === "table") requireAllowance(state, event);
    }
    return stepsOf(state, outcome, world);
  });
}

/** Starts a table from a game's first events, which must have been judged, in place of a deal. */
export function decideStartFrom(
  state: TableState,
  caller: Caller,
  events: readonly GameEvent[],
  world: World,
): Decision {
  const played = events.map((event) => ({ kind: "game", event }) as const);
  return orRefusal(() => stepsOf(state, [...waitingRoom.start(state, caller), ...played], world));
}

/** What is done to a table from above, whoever its host is. */
export type Order =
  | { readonly type: "abandoned"; readonly cause: "operator" | "server-full" }
  | EventOf<"unlisted">
  | EventOf<"erased">;

export function decideOrder(state: TableState, order: Order, world: World): Decision {
  const isDone = {
    abandoned: isOver(state),
    unlisted: state.seating.isKeptOffLists,
    erased: false,
  };
  return isDone[order.type] ? [] : stepsOf(state, tableEvents(order), world);
}

/** The first entry of a new table, whose host is the caller. */
export function createTable(
  caller: Caller,
  game: GameId,
  given: SettingsChange,
  world: World,
  origin: Origin = {},
): Decision {
  const { changeSettings, DEFAULT_SETTINGS } = waitingRoom;
  return orRefusal(() => {
    const settings = changeSettings(GAMES[game], DEFAULT_SETTINGS, given);
    return [firstStep({ game, settings, guest: caller.id, ...origin }, world)];
  });
}

/** The first entries of the rematch of the table `id`, which the caller hosts and has accepted. */
export function createRematch(id: string, old: TableState, caller: Caller, world: World): Decision {
  const { game, host, language } = old.seating;
  const settings = settingsAgain(old);
  const rematchOf = {
    table: id,
    guests: [host, ...guestSeats(old.seating).map(({ owner }) => owner)],
  };
  const barred = old.seating.barred.slice(-MAX_BARRED);
  const carried = { barred, rematchOf, language, ...tallyToCarry(old) };
  const first = firstStep({ game, settings, guest: caller.id, ...carried }, world);
  return orRefusal(() => [first, ...stepsOf(first.state, seatAgain(old, caller), world)]);
}

/** The entries of a rated table, up to its deal. The first of the guests counts as its maker. */
export function createRated(
  game: GameId,
  guests: readonly Caller[],
  bots: readonly Level[],
  world: World,
  origin: Origin = {},
): Decision {
  const settings = ratedSettings(GAMES[game], guests.length);
  const first = firstStep({ game, settings, guest: itemAt(guests, 0).id, ...origin }, world);
  const seating = seatAtRandom(GAMES[game], [...guests, ...bots], world.random);
  return orRefusal(() => [first, ...stepsOf(first.state, seating, world)]);
}

function firstStep(terms: Omit<EventOf<"created">, "type">, { now }: World): Step {
  const entry = { seq: 1, at: now, kind: "table", event: { type: "created", ...terms } } as const;
  return { entry, state: openTable(GAMES[terms.game], entry) };
}

function outcomeOf(state: TableState, caller: Caller, command: Command, world: World): Outcome {
  switch (command.type) {
    case "configure":
      return waitingRoom.configure(state, caller, command);
    case "sit":
      return waitingRoom.sit(state, caller, command);
    case "addBot":
      return waitingRoom.addBot(state, caller, command);
    case "remove":
      return (command.bar ? bar : waitingRoom.remove)(state, caller, command.seat);
    case "start":
      return waitingRoom.start(state, caller);
    case "act":
      return act(state, caller, command, world.random);
    case "say":
      return say(state, caller, command.text);
    case "handOver":
      return handOver(state, caller, command.seat, world);
    case "autoAnswer":
      return autoAnswer(state, caller, command.on);
    case "rematch":
      return rematch(state, caller, command.replacing, world);
    default: {
      const plain = {
        rename,
        leave,
        reclaim,
        takeHost,
        skip,
        pause,
        resume,
        abandon,
        nudge,
        stillHere,
      };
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
  const { play } = state;
  if (!play || play === before.play) return steps;
  settle(state.rules, play, world.random, (event) => add({ kind: "game", event }).play ?? play);
  const cause = isOver(state) ? undefined : whyItMustEnd(state, world);
  if (cause) add({ kind: "table", event: { type: "abandoned", cause } });
  return steps;
}

/** Only the game's own events count, as no one player can make those pile up. */
function whyItMustEnd(state: TableState, { maxEntries }: World): AbandonCause | undefined {
  const { rules, play, seating, gameEvents, botEvents } = state;
  if (gameEvents >= maxEntries) return "too-long";
  if (!play || botEvents === 0) return undefined;
  const inPlay = seating.seats.filter((_, seat) => !rules.isOut(play, seat));
  const levels = inPlay.flatMap((seat) => botLevel(seat) ?? []);
  const isDeadlocked =
    inPlay.every(isBotsSeat) && gameOf(state).isDeadlocked?.(play, { levels, events: botEvents });
  return isDeadlocked ? "deadlock" : undefined;
}
