// A handicap gives one seat more help than the table has.
import type { SeatId, Settings } from "../events";
import { refusal } from "../refusal";
import type { TableState } from "../state";
import { gameOf, namedSeat, type HandicapsChange } from "./command";

/** The handicaps once the table has this `help`. Those that it has caught up with are dropped. */
export function changeHandicaps(
  state: TableState,
  help: string,
  given: HandicapsChange | undefined,
): Settings["handicaps"] {
  const { settings, seats } = state.seating;
  if (!given && help === settings.help) return settings.handicaps;
  const { helpLevels } = gameOf(state);
  const isMore = (level: string | null | undefined): level is string =>
    helpLevels.indexOf(level ?? "") > helpLevels.indexOf(help);
  for (const [seat, level] of Object.entries(given ?? {})) {
    namedSeat(state, seat);
    if (level !== null && !isMore(level))
      throw refusal("bad-input", "A handicap must be more help than the table has.");
  }
  const wanted = { ...settings.handicaps, ...given };
  return handicapsOf(seats.map(({ id }) => [id, isMore(wanted[id]) ? wanted[id] : undefined]));
}

/** With none, the setting is left out, so that such a table's entries are as format 1 had them. */
export function handicapsOf(
  levels: readonly (readonly [SeatId, string | undefined])[],
): Settings["handicaps"] {
  const given = levels.flatMap(([seat, level]) => (level ? [[seat, level] as const] : []));
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
