import { distinctName, readOptions, type Game } from "@parlour/engine";
import { BOT_NAMES } from "../erasure";
import type { SeatId, Settings, TableEvent } from "../events";
import { refusal } from "../refusal";
import { seatOf, type TableSeat } from "../seating";
import { haveSameTerms, type TableState } from "../state";
import { cleanName } from "../text";
import { gameOf, namedSeat, requireHost, requireOpen, tableEvents } from "./command";
import type { Caller, Command, Outcome, SettingsChange } from "./command";
import { changeHandicaps } from "./handicaps";

/** As the API states them, for every game. */
export const DEFAULT_SETTINGS: Settings = {
  options: {},
  listed: false,
  turnSeconds: null,
  help: "facts",
  pace: "normal",
};

export function changeSettings(game: Game, old: Settings, given: SettingsChange): Settings {
  const read = readOptions(game, { ...old.options, ...given.options });
  if ("code" in read) throw refusal(read.code, read.message);
  return {
    options: read.options,
    listed: given.listed ?? old.listed,
    turnSeconds: given.turnSeconds === undefined ? old.turnSeconds : given.turnSeconds,
    help: given.help ?? old.help,
    pace: given.pace ?? old.pace,
    waitWhenEmpty: given.waitWhenEmpty ?? old.waitWhenEmpty,
  };
}

export function configure(
  state: TableState,
  caller: Caller,
  given: Command & { type: "configure" },
): Outcome {
  requireHost(state, caller);
  // The pace and the listing may change in play; the terms that players sat down to may not.
  if (
    [given.options, given.turnSeconds, given.help, given.handicaps, given.waitWhenEmpty].some(
      (term) => term !== undefined,
    )
  ) {
    requireOpen(state);
  }
  if (given.listed && state.seating.isKeptOffLists) throw refusal("kept-off-lists");
  const changed = changeSettings(gameOf(state), state.seating.settings, given);
  const settings = { ...changed, handicaps: changeHandicaps(state, changed.help, given.handicaps) };
  if (JSON.stringify(settings) === JSON.stringify(state.seating.settings)) return [];
  const askedAgain = haveSameTerms(settings, state.seating.settings)
    ? []
    : state.seating.seats.filter(
        (seat) => seat.theseTermsOnly && !seat.reserved && seat.owner !== caller.id,
      );
  return tableEvents(
    { type: "configured", settings },
    ...askedAgain.map(({ id }) => ({ type: "reserved", seat: id }) as const),
  );
}

/** The wanted role, or else the first free one; none in a game that has none. */
function freeRole(state: TableState, wanted?: string): string | undefined {
  const { roles } = gameOf(state);
  const isFree = (role: string): boolean => !state.seating.seats.some((s) => s.role === role);
  if (wanted === undefined) return roles.find(isFree);
  if (!roles.includes(wanted)) throw refusal("unknown-suspect");
  if (!isFree(wanted)) throw refusal("suspect-taken");
  return wanted;
}

/** A seat is named after the entry that makes it. */
export function seatIdAt(seq: number): SeatId {
  return `s${seq}`;
}

function newSeat(
  state: TableState,
  name: string,
  role?: string,
): { type: "sat"; seat: SeatId; name: string; suspect?: string } {
  const { seats } = state.seating;
  if (seats.length >= gameOf(state).seats.max) throw refusal("table-full");
  const others = seats.map((seat) => seat.name);
  return {
    type: "sat",
    seat: seatIdAt(state.version + 1),
    name: distinctName(name, others),
    suspect: freeRole(state, role),
  };
}

/** Whether so many have left a rematch that it would be played by other rules than they agreed to. */
function hasShrunk(state: TableState, seats: number): boolean {
  const { fullRulesFrom = 0 } = gameOf(state);
  return seats < fullRulesFrom && new Set(state.seating.rematchOf?.guests).size >= fullRulesFrom;
}

/** Sitting again takes no second seat: it accepts a rematch, or changes the role. */
export function sit(
  state: TableState,
  caller: Caller,
  { role, accepting, winsBefore = state.seating.pastWins?.[caller.id] }: Command & { type: "sit" },
): Outcome {
  requireOpen(state);
  const { seats, host } = state.seating;
  const own = seatOf(state.seating, caller.id);
  const accept = (seat: Waiting): TableEvent[] => {
    const seen = accepting?.version;
    if (seen !== undefined && seen < state.lastChange) throw refusal("terms-changed");
    const after = own ? seats.map((other) => (other === own ? seat : other)) : [...seats, seat];
    const terms = seen === undefined ? {} : ({ theseTermsOnly: true } as const);
    const begun = hasShrunk(state, after.length) ? [] : startIfReady(gameOf(state), after);
    return [{ type: "accepted", seat: seat.id, ...terms }, ...begun];
  };
  if (!own) {
    const bot = caller.bot ? "external" : undefined;
    const guest = caller.id;
    const sat = {
      ...newSeat(state, caller.name, role),
      bot,
      guest,
      host: guest === host,
      winsBefore,
    } as const;
    if (!accepting) return tableEvents(sat);
    const { formerSeat } = accepting;
    return tableEvents({ ...sat, formerSeat }, ...accept({ id: sat.seat, role: sat.suspect }));
  }

  const events: TableEvent[] = [];
  const chosen = role === undefined || role === own.role ? undefined : freeRole(state, role);
  if (chosen !== undefined) events.push({ type: "choseSuspect", seat: own.id, suspect: chosen });
  if (own.reserved) events.push(...accept({ id: own.id, role: chosen ?? own.role }));
  return tableEvents(...events);
}

export function freeBotName(seats: readonly Pick<TableSeat, "name">[]): string {
  return BOT_NAMES.find((free) => !seats.some(({ name }) => name === free)) ?? "Bot";
}

export function addBot(
  state: TableState,
  caller: Caller,
  { level, name: given, winsBefore }: Command & { type: "addBot" },
): Outcome {
  requireHost(state, caller);
  requireOpen(state);
  const name = given === undefined ? freeBotName(state.seating.seats) : cleanName(given);
  return tableEvents({ ...newSeat(state, name), bot: level, winsBefore });
}

export function remove(state: TableState, caller: Caller, seat: SeatId): Outcome {
  requireHost(state, caller);
  requireOpen(state);
  return tableEvents({ type: "unseated", seat: namedSeat(state, seat).id, removed: true });
}

export function start(state: TableState, caller: Caller): Outcome {
  requireHost(state, caller);
  requireOpen(state);
  const game = gameOf(state);
  const { seats } = state.seating;
  if (seats.length < game.seats.min) {
    throw refusal("too-few-seats", `This game needs at least ${game.seats.min} players.`);
  }
  if (seats.some(({ reserved }) => reserved)) throw refusal("seats-reserved");
  return tableEvents(...startIfReady(game, seats));
}

type Waiting = Pick<TableSeat, "id" | "role" | "reserved">;

/** The start, in the order of the roles, if there are enough seats and all have accepted. */
export function startIfReady(game: Game, seats: readonly Waiting[]): TableEvent[] {
  if (seats.length < game.seats.min || seats.some(({ reserved }) => reserved)) return [];
  const rank = ({ role }: Waiting): number => game.roles.indexOf(role ?? "");
  const order = seats.toSorted((left, right) => rank(left) - rank(right));
  return [{ type: "started", order: order.map(({ id }) => id) }];
}
