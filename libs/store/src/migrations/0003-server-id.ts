import { randomBytes } from "node:crypto";
import { type Kysely, type Migration, sql } from "kysely";

export const serverId: Migration = {
  async up(db: Kysely<unknown>): Promise<void> {
    await sql`create table server (id text not null primary key)`.execute(db);
    await sql`insert into server values (${randomBytes(6).toString("hex")})`.execute(db);
  },
};
