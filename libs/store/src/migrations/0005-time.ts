import { type Kysely, type Migration, sql } from "kysely";

export const time: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await sql`create table heartbeat (
      id integer primary key, at double precision not null, outages text not null
    )`.execute(db);
  },
};
