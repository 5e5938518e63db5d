import { isDeepStrictEqual } from "node:util";
import { itemAt } from "@parlour/engine";
import { rateGame } from "@parlour/players";
import type { Placing, Rating, StoredEntry } from "@parlour/store";
import { CheckFailed } from "./audit";
import type { Fields } from "./secrets";

/** A row of `results`, beside its guest's row of `ratings`. */
export interface ResultRow extends Omit<Placing, "won"> {
  readonly table_id: string;
  readonly game: string;
  readonly won: number;
  readonly rated_as: number | null;
  readonly mu_before: number | null;
  readonly mu_after: number | null;
  readonly mu: number | null;
  readonly games: number | null;
}

/** A game that has ended must have one result for each of its seats, as its stream tells them. */
export function auditResult(stream: readonly StoredEntry[], rows: readonly ResultRow[]): void {
  const events = stream.map(({ event }) => event as Fields);
  const winners = events.find(({ type }) => type === "ended")?.winners as number[] | undefined;
  if (!winners) return;
  const order = events.find(({ type }) => type === "started")?.order as string[];
  const due = order.map((seat, index) => ({
    guest: events.find((event) => event.type === "sat" && event.seat === seat)?.guest ?? null,
    won: Number(winners.includes(index) && !rows[index]?.forfeit),
  }));
  const kept = rows.map(({ guest, won }) => ({ guest, won }));
  if (isDeepStrictEqual(kept, due)) return;
  throw new CheckFailed(
    kept.length < due.length ? "lost" : "altered",
    `the result is ${JSON.stringify(kept)} instead of ${JSON.stringify(due)}`,
  );
}

/** The stored ratings must be what the rated results give, each taken once and in its order. */
export function auditRatings(rows: readonly ResultRow[]): void {
  const rated = rows.filter(({ rated_as }) => rated_as !== null);
  const ratings = new Map<string, Rating>();
  const keyOf = ({ guest, game }: ResultRow): string => `${String(guest)} ${game}`;
  const count = new Set(rated.map(({ table_id }) => table_id)).size;
  for (let number = 1; number <= count; number++) {
    const seats = rated.filter(({ rated_as }) => rated_as === number);
    if (new Set(seats.map(({ table_id }) => table_id)).size !== 1)
      throw new CheckFailed("doubled", `not exactly one game was rated as number ${number}`);
    const { game, table_id } = itemAt(seats, 0);
    const changes = rateGame(
      game,
      seats.map((seat) => ({ ...seat, rating: ratings.get(keyOf(seat)) })),
    );
    for (const [index, seat] of seats.entries()) {
      if (seat.guest === null) continue;
      const { before, after } = itemAt(changes, index);
      if (seat.mu_before !== before.mu || seat.mu_after !== after.mu)
        throw new CheckFailed("altered", `seat ${index} at ${table_id} was rated wrongly`);
      ratings.set(keyOf(seat), after);
    }
  }
  for (const seat of rated.filter(({ guest }) => guest !== null)) {
    const due = ratings.get(keyOf(seat));
    if (seat.mu !== due?.mu || seat.games !== due.games)
      throw new CheckFailed("altered", `the rating of ${keyOf(seat)} is not what its results give`);
  }
}
