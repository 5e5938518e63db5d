import { sql } from "kysely";
import { nameOf } from "./guests";
import type { Db } from "./schema";
import type { Time } from "./store";

export interface Guess {
  readonly table: string;
  /** Canonical JSON. The store only compares it. */
  readonly guess: string;
  /** How many game events there had been. */
  readonly after: number;
  readonly at: Time;
}

export interface GuessTally {
  readonly guessed: number;
  readonly solved: number;
  /** The earliest first, under their present names. */
  readonly solvers: readonly { guest: string; name: string; after: number }[];
}

/** Kept outside the streams: even a new entry number would tell the table that someone guessed. */
export interface Guesses {
  /** Keeps a guest's first guess at a table that is in play, and ignores any other. */
  seal(guest: string, guess: Guess): Promise<void>;
  read(table: string, guest: string): Promise<Guess | undefined>;
  of(guest: string): Promise<Guess[]>;
  /** Banned guests are left out. */
  tally(table: string, solution: string, limit: number): Promise<GuessTally>;
}

export function guessesOf(db: Db): Guesses {
  const madeBy = (guest: string) =>
    db
      .selectFrom("guesses")
      .select(["table_id as table", "guess", "after_events as after", "at"])
      .where("guest", "=", guest);

  return {
    async seal(guest, { table, guess, after, at }) {
      // Through the summary, as another node may have ended the game since the caller looked.
      await sql`insert into guesses
        select table_id, ${guest}, ${guess}, ${after}, ${at} from summaries
        where table_id = ${table} and status = 'playing'
        on conflict do nothing`.execute(db);
    },

    read: (table, guest) => madeBy(guest).where("table_id", "=", table).executeTakeFirst(),

    of: (guest) => madeBy(guest).orderBy("at").execute(),

    async tally(table, solution, limit) {
      const counted = db
        .selectFrom("guesses")
        .innerJoin("guests", "guests.id", "guesses.guest")
        .where("table_id", "=", table)
        .where(
          sql<boolean>`not exists (select 1 from bans where kind = 'guest' and subject = guests.id)`,
        );
      const { guessed, solved } = await counted
        .select(({ fn }) => [
          fn.countAll().as("guessed"),
          fn.countAll().filterWhere("guess", "=", solution).as("solved"),
        ])
        .executeTakeFirstOrThrow();
      const solvers = await counted
        .select(["guest", "name", "after_events as after"])
        .where("guess", "=", solution)
        .orderBy("after_events")
        .orderBy("at")
        .orderBy("guest")
        .limit(limit)
        .execute();
      return {
        guessed: Number(guessed),
        solved: Number(solved),
        solvers: solvers.map((solver) => ({ ...solver, name: nameOf(solver.name) })),
      };
    },
  };
}
