import { itemAt, range, type Game, type State } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import type { Placing, Result } from "@parlour/store";
import { forfeitOf, type TableState } from "@parlour/table";

/** The server ended these, so nobody is to lose by them. */
const NO_CONTEST: readonly unknown[] = ["operator", "server-full"];

/** Places from 1, the highest score first. Equals share a place. */
export function placesBy(scores: readonly number[]): number[] {
  return scores.map((own) => 1 + scores.filter((other) => other > own).length);
}

/** What ranks each seat, by the game alone. */
export function scoresOf(game: Game, play: State, seats: number): number[] {
  const winners = game.winners(play);
  const scores = game.scores?.(play);
  return range(seats).map((seat) => (winners.includes(seat) ? Infinity : (scores?.[seat] ?? 0)));
}

/**
 * What is kept of a table that is over. An abandoned game counts only if it was rated, or a player
 * alone with bots could escape a loss by leaving.
 */
export function resultOf(state: TableState): Result | undefined {
  const { seating, play, status, since } = state;
  const isRated = seating.settings.rated === true;
  const counts = status === "finished" || (isRated && !NO_CONTEST.includes(seating.abandoned));
  if (!play || !counts || seating.seats.every(({ id, owner }) => id === owner)) return undefined;

  const game = GAMES[seating.game];
  const winners = game.winners(play);
  const seats = seating.seats.map((seat, index): Omit<Placing, "place"> => {
    const forfeit = forfeitOf(state, index);
    const guest = seat.owner === seat.id ? null : seat.owner;
    return { guest, bot: seat.bot ?? null, won: !forfeit && winners.includes(index), forfeit };
  });
  const places = placesBy(
    scoresOf(game, play, seats.length).map((score, index) =>
      itemAt(seats, index).forfeit ? -Infinity : score,
    ),
  );
  return {
    game: game.id,
    at: since,
    isRated,
    // Those who forfeit are all last, or at a table that everybody left they would all be first.
    seats: seats.map((seat, index) => ({
      ...seat,
      place: seat.forfeit ? seats.length : itemAt(places, index),
    })),
  };
}
