// Results and ratings as the API gives them. They name no guest's id.
import type { Level, Seat } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { KeptResult, Placing, Rating, Tally } from "@parlour/store";
import type { GuestId, PublicSeat, Time } from "@parlour/table";
import { isProvisional } from "./rating";

export interface RatingView {
  readonly rating: number;
  readonly provisional: boolean;
  /** How many rated games it rests on. */
  readonly games: number;
}

/** A guest's results in one of the games. */
export interface ResultsSummary extends Tally {
  readonly rating: RatingView | null;
  /** The rating after each of the latest rated games, oldest first. */
  readonly history: readonly (RatingView & { readonly at: string; readonly before: number })[];
  /** Every level, weakest first, over the games that had such a bot. */
  readonly bots: readonly (Tally & { readonly level: Level; readonly rating: number })[];
  /** The most played first. */
  readonly people: readonly {
    /** As they are called now, or `null` once they are erased. */
    readonly name: string | null;
    readonly played: number;
    /** The games in which the caller finished ahead of them, and behind. */
    readonly ahead: number;
    readonly behind: number;
    readonly lastAt: string;
  }[];
}

/** One game of the caller's. */
export interface GameResult {
  readonly table: string;
  readonly game: GameId;
  readonly at: string;
  readonly rated: boolean;
  /** `false` once the table is pruned. */
  readonly hasReplay: boolean;
  readonly you: Seat;
  readonly seats: readonly (Pick<Placing, "place" | "won" | "forfeit"> & {
    /** `null` for the table's own bot, and for an erased guest. */
    readonly name: string | null;
    readonly bot: NonNullable<PublicSeat["bot"]> | null;
  })[];
  /** What it did to the caller's rating. */
  readonly change: {
    readonly before: number;
    readonly after: number;
    readonly provisional: boolean;
  } | null;
}

export interface ResultsPage {
  readonly games: readonly GameResult[];
  readonly next: string | null;
}

export interface Leaderboard {
  readonly players: readonly (RatingView & {
    /** Provisional ratings come last, and have none. */
    readonly rank: number | null;
    readonly name: string;
    /** A program that says so. */
    readonly bot: boolean;
    readonly isYou: boolean;
  })[];
  readonly joined: boolean;
  /** The caller's rating, and the rank that it has or would have. One far down has none either. */
  readonly you: (RatingView & { readonly rank: number | null }) | null;
}

export function iso(time: Time): string {
  return new Date(time).toISOString();
}

export function ratingView({ mu, games }: Pick<Rating, "mu" | "games">): RatingView {
  return { rating: Math.round(mu), provisional: isProvisional(games), games };
}

export function gameResultOf(result: KeptResult, guest: GuestId): GameResult {
  const you = result.seats.findIndex((seat) => seat.guest === guest);
  const change = result.seats[you]?.change;
  return {
    table: result.table,
    game: result.game as GameId,
    at: iso(result.at),
    rated: result.isRated,
    hasReplay: result.hasTable,
    you,
    seats: result.seats.map(({ name, bot, place, won, forfeit }) => ({
      name,
      bot: bot as GameResult["seats"][number]["bot"],
      place,
      won,
      forfeit,
    })),
    change: change
      ? {
          before: Math.round(change.before),
          after: Math.round(change.after),
          provisional: isProvisional(change.games),
        }
      : null,
  };
}
