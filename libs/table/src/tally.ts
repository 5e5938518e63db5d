// The evening's score. Each table of a run starts with the score so far, so it needs no earlier one.
import type { EventOf } from "./events";
import type { TableSeat } from "./seating";
import { forfeitOf, type TableState } from "./state";

/** A run of rematches remembers the wins of this many guests. */
const MAX_WINNERS = 100;

export interface Tally {
  /** Those that were finished, whether or not anybody won. */
  readonly games: number;
  /** By seat. */
  readonly wins: readonly number[];
}

/** As in a guest's results, a shared win is a win, and a forfeited one is not. */
export function winsOf(state: TableState, seat: TableSeat): number {
  const { rules, play, seating } = state;
  const place = seating.seats.indexOf(seat);
  const hasWon = play && rules.winners(play).includes(place) && !forfeitOf(state, place);
  return (seat.winsBefore ?? 0) + (hasWon ? 1 : 0);
}

/** It counts the table's own game once that is finished. */
export function tallyOf(state: TableState): Tally {
  const { gamesBefore = 0, seats } = state.seating;
  return {
    games: gamesBefore + (state.status === "finished" ? 1 : 0),
    wins: seats.map((seat) => winsOf(state, seat)),
  };
}

/** For the next table's first entry. It names nobody, so erasing a guest has nothing to do here. */
export function tallyToCarry(
  state: TableState,
): Pick<EventOf<"created">, "gamesBefore" | "pastWins"> {
  const { games } = tallyOf(state);
  if (games === 0) return {};
  const { seats, pastWins = {} } = state.seating;
  const absent = Object.entries(pastWins).filter(([guest]) =>
    seats.every(({ owner }) => owner !== guest),
  );
  const present = seats
    .filter(({ id, owner }) => owner !== id)
    .map((seat) => [seat.owner, winsOf(state, seat)] as const);
  const winners = [...absent, ...present].filter(([, wins]) => wins > 0).slice(-MAX_WINNERS);
  return { gamesBefore: games, pastWins: Object.fromEntries(winners) };
}
