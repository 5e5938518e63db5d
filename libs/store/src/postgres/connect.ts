import { sql } from "kysely";
import { migrate, schemaAge } from "../migrations/migrate";
import type { Connection, Db } from "../schema";
import { codeOf, reasonOf, StoreUnavailable } from "../unavailable";
import { pooledDb } from "./pool";

/** For a migration or a copy, whose steps may take far longer than a player would wait. */
export const LONG_JOB_MS = 30 * 60_000;

/** Any number would do, so long as every release takes the same. */
const MIGRATION_LOCK = 0x50726c72;

/** Connects, creating or upgrading the schema. */
export async function connectPostgres(url: string, timeout: number): Promise<Connection> {
  const connection = await peekPostgres(url, timeout);
  try {
    if ((await schemaAge(connection.db, "postgres")) !== "current") await migrateAlone(url);
    return connection;
  } catch (error) {
    await connection.close();
    throw explain(error);
  }
}

/** Connects, and changes nothing. */
export async function peekPostgres(url: string, timeout: number): Promise<Connection> {
  checkUrl(url);
  const db = pooledDb(url, timeout);
  try {
    if (!["UTF8", "SQL_ASCII"].includes(await ask(db, "current_setting('server_encoding')"))) {
      throw new StoreUnavailable(
        "The PostgreSQL database cannot hold every name. Create it with `createdb --encoding=UTF8 --template=template0`.",
      );
    }
    return { db, dialect: "postgres", close: () => db.destroy() };
  } catch (error) {
    await db.destroy();
    throw explain(error);
  }
}

/** Kysely's own lock is taken only after its ledger is created, which nodes would race to do. */
async function migrateAlone(url: string): Promise<void> {
  const db = pooledDb(url, LONG_JOB_MS);
  try {
    await db.connection().execute(async (locker) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(locker);
      await migrate(db, "postgres", await ask(locker, "coalesce(current_schema(), 'public')"));
    });
  } finally {
    // Ending the session lets go of the lock.
    await db.destroy();
  }
}

async function ask(db: Db, expression: string): Promise<string> {
  const row = await db
    .selectNoFrom(sql.raw<string>(expression).as("answer"))
    .executeTakeFirstOrThrow();
  return row.answer;
}

/** The URL is never quoted. A stray `@` means that part of a password would be taken for a name. */
function checkUrl(url: string): void {
  const shaped = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/.test(url);
  if (shaped && URL.canParse(url.replace("@/", "@socket/"))) return;
  throw new StoreUnavailable(
    "The database URL is malformed. Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any of @ / ? # % in the password percent-encoded.",
  );
}

const UNTRUSTED =
  "Its TLS certificate is not trusted, and Parlour checks it even with sslmode=require. Add sslrootcert=FILE to the database URL to trust it, or use sslmode=no-verify to encrypt without checking.";

/** The first pattern that matches an error's code and message, in that order, gives the advice. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /^(\w*SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)|CERT_(UNTRUSTED|SIGNATURE))/,
    UNTRUSTED,
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    "Renew its TLS certificate, or correct this machine's clock.",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    "Its TLS certificate is for another host. Put a name that the certificate has in the database URL.",
  ],
  [
    /^ The server does not support SSL/,
    "Turn on `ssl` in its postgresql.conf, or use sslmode=disable in the database URL.",
  ],
  [
    /^(E[A-Z]+ .*, (open|read)\b|ERR_OSSL_)/,
    "Check the files that sslrootcert, sslcert and sslkey name in the database URL.",
  ],
  [/^(ERR_SSL_|EPROTO )/, "TLS could not be set up. Check the server's TLS settings and its log."],
  [
    /^28000 .*(no encryption|SSL off)/,
    "If it takes only TLS, add sslmode=verify-full to the database URL. If not, check the user, and the server's pg_hba.conf.",
  ],
  [/^28000 .*client certificate/, "Add sslcert=FILE and sslkey=FILE to the database URL."],
  [/^28000/, "Check the user in the database URL, and the server's pg_hba.conf."],
  [/^28P01/, "Check the user and the password in the database URL."],
  [/^3D000/, "Create it with `createdb`, or correct the database URL."],
  [/^42501/, "Make this user the owner of the database."],
  [/^42P07/, "Give Parlour an empty database of its own."],
];

export function explain(cause: unknown): StoreUnavailable {
  if (cause instanceof StoreUnavailable) return cause;
  const reason = reasonOf(cause);
  const known = ADVICE.find(([pattern]) => pattern.test(`${codeOf(cause)} ${reason}`));
  const advice = known?.[1] ?? "Check that it is running, and the database URL.";
  return new StoreUnavailable(`Cannot use PostgreSQL (${reason}). ${advice}`, { cause });
}
