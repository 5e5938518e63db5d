import { sql } from "kysely";
import { byToken, guestOf } from "./guests";
import type { Revoking } from "./moderation";
import type { Db } from "./schema";
import type { Guest, Time } from "./store";

/** What a device calls itself, as far as it is one that is known. */
export interface Agent {
  readonly browser: string | null;
  readonly system: string | null;
}

/** One token of a guest's. It has no times until it is used, and the first release noted none. */
export interface Device extends Agent {
  readonly tokenHash: string;
  readonly firstAt: Time | null;
  readonly lastAt: Time | null;
}

/** The ways into a guest: their tokens, and the key that they keep. Only hashes are stored. */
export interface Devices {
  of(guest: string): Promise<Device[]>;
  /** Notes that a token was used. Its agent is the first that used it. */
  note(tokenHash: string, agent: Agent, at: Time): Promise<void>;
  /** Ends these tokens and their notices on every node, and the guest's transfer code with them. */
  signOut(guest: string, tokenHashes: readonly string[]): Promise<void>;
  /** A guest has one key at a time; this replaces any earlier one. */
  setKey(guest: string, keyHash: string, at: Time): Promise<void>;
  dropKey(guest: string): Promise<void>;
  keyMadeAt(guest: string): Promise<Time | undefined>;
  byKey(keyHash: string): Promise<Guest | undefined>;
  /** Gives the key's guest one more token. The key stays good. */
  claimKey(keyHash: string, tokenHash: string): Promise<Guest | undefined>;
}

export function devicesOf(db: Db, revoking: Revoking): Devices {
  return {
    of: (guest) =>
      db
        .selectFrom("tokens")
        .leftJoin("devices", "devices.hash", "tokens.hash")
        .select(["tokens.hash as tokenHash", "browser", "system"])
        .select(["first_at as firstAt", "last_at as lastAt"])
        .where("tokens.guest", "=", guest)
        .orderBy("tokens.hash")
        .execute(),

    async note(tokenHash, { browser, system }, at) {
      // Through the token's row, so that a late note cannot outlive it.
      await sql`insert into devices
        select hash, guest, ${browser}, ${system}, ${at}, ${at} from tokens where hash = ${tokenHash}
        on conflict (hash) do update set last_at = excluded.last_at`.execute(db);
    },

    signOut: (guest, tokenHashes) =>
      revoking({ about: "devices", guest }, async (tx) => {
        for (const hash of tokenHashes) {
          for (const name of ["tokens", "devices"] as const) {
            await tx.deleteFrom(name).where("guest", "=", guest).where("hash", "=", hash).execute();
          }
          const browsers = tx.deleteFrom("push_subscriptions").where("guest", "=", guest);
          await browsers.where("device", "=", hash).execute();
        }
        await tx.deleteFrom("transfers").where("guest", "=", guest).execute();
      }),

    async setKey(guest, keyHash, at) {
      await sql`insert into guest_keys select id, ${keyHash}, ${at} from guests where id = ${guest}
        on conflict (guest) do update set hash = excluded.hash, at = excluded.at`.execute(db);
    },

    async dropKey(guest) {
      await db.deleteFrom("guest_keys").where("guest", "=", guest).execute();
    },

    async keyMadeAt(guest) {
      const own = db.selectFrom("guest_keys").select("at").where("guest", "=", guest);
      return (await own.executeTakeFirst())?.at;
    },

    async byKey(keyHash) {
      const row = await db
        .selectFrom("guest_keys")
        .innerJoin("guests", "guests.id", "guest_keys.guest")
        .selectAll("guests")
        .where("hash", "=", keyHash)
        .executeTakeFirst();
      return row && guestOf(row);
    },

    async claimKey(keyHash, tokenHash) {
      await sql`insert into tokens
        select ${tokenHash}, guest from guest_keys where hash = ${keyHash}`.execute(db);
      return byToken(db, tokenHash);
    },
  };
}
