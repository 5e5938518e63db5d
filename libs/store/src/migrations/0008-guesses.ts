import { type Kysely, type Migration, sql } from "kysely";
import type { Dialect } from "../schema";

/** Spectators' sealed guesses. */
export function guesses(dialect: Dialect): Migration {
  const id = dialect === "postgres" ? `text collate "C" not null` : "text not null";
  const statements = [
    `create table guesses (
      table_id ${id}, guest ${id}, guess text not null, after_events integer not null,
      at double precision not null, primary key (table_id, guest)
    ) ${dialect === "sqlite" ? "without rowid" : ""}`,
    `create index guesses_of_guest on guesses (guest)`,
  ];
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}
