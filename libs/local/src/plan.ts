import { itemAt, LEVELS, type Branch, type GameRecord, type Level } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { Settings, TableView, Tally } from "@parlour/table";

export interface PlannedSeat {
  readonly name: string;
  readonly bot?: Level;
  /** A person's. Bots take the roles that are left. */
  readonly role?: string;
  readonly handicap?: string;
  readonly winsBefore?: number;
}

/** Who sits at a table, and on what terms. */
export interface Plan {
  readonly game: GameId;
  readonly settings: Partial<Pick<Settings, "options" | "help" | "pace">>;
  readonly seats: readonly PlannedSeat[];
  readonly gamesBefore?: number;
}

/** One seat of a record is taken over, and bots play the others. */
export interface PlayOn extends Branch {
  readonly record: GameRecord;
  readonly level: Level;
  readonly help?: string;
}

/** What a page asks a table to begin with. */
export type Opening =
  | { readonly type: "saved" }
  | { readonly type: "setUp" | "start"; readonly plan: Plan }
  | { readonly type: "playOn"; readonly from: PlayOn };

export function planOf({ game, options, help, pace, handicaps, seats }: TableView): Plan {
  return {
    game,
    settings: { options, help, pace },
    seats: seats.map(({ id, name, bot, suspect }) => ({
      name,
      bot: LEVELS.find((level) => level === bot),
      role: suspect,
      handicap: handicaps?.[id],
    })),
  };
}

/** As at any rematch, the players move one place on, and each takes that place's role. */
export function rematchOf({ seats, ...plan }: Plan, { games, wins }: Tally): Plan {
  const moved = seats.map(({ role }, place) => {
    const before = (place + seats.length - 1) % seats.length;
    return { ...itemAt(seats, before), role, winsBefore: itemAt(wins, before) || undefined };
  });
  return { ...plan, seats: moved, gamesBefore: games || undefined };
}
