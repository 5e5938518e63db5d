import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import type { Db, Schema } from "../schema";

/** How long a node waits on PostgreSQL, in milliseconds. */
export interface Timings {
  /** For a connection, and for the answer to a query. */
  readonly timeout: number;
  /** Between a node's signs of life, and between its checks of the line that carries notices. */
  readonly heartbeat: number;
  /** Of silence, after which a node is taken for dead. */
  readonly lifetime: number;
}

export const TIMINGS: Timings = { timeout: 8_000, heartbeat: 2_000, lifetime: 8_000 };

const CONNECT_MS = 8_000;

/** `pg` reads these modes as `verify-full`, and prints a long warning that it may stop doing so. */
function withPlainSslMode(url: string): string {
  if (url.includes("uselibpqcompat=true")) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, "verify-full");
}

export function clientConfig(url: string, timeout: number): pg.ClientConfig {
  return {
    connectionString: withPlainSslMode(url),
    application_name: "parlour",
    connectionTimeoutMillis: Math.min(timeout, CONNECT_MS),
    query_timeout: timeout,
    keepAlive: true,
  };
}

/** A pool whose every wait is bounded, and which outlives any of its connections. */
export function pooledDb(url: string, timeout: number): Db {
  const pool = new pg.Pool({ ...clientConfig(url, timeout), allowExitOnIdle: true });
  // A lost connection fails the query that needed it. Unheard, it would end the process as well.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));

  const prepared = new WeakSet<pg.PoolClient>();
  const bounded: PostgresPool = {
    async connect() {
      const client = await pool.connect();
      const lent = lend(client);
      if (prepared.has(client)) return lent;
      try {
        await lent.query(sessionSettings(timeout), []);
      } catch (error) {
        lent.release();
        throw error;
      }
      prepared.add(client);
      return lent;
    },
    end: () => pool.end(),
  };
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: bounded }) });
}

/**
 * The server gives up just before the node does, so that a write which the node has given up on
 * does not land long afterwards, nor a dead node's transaction hold its locks.
 */
function sessionSettings(timeout: number): string {
  const limit = Math.round(timeout * 0.9);
  return `select
    set_config('statement_timeout', '${limit}', false),
    set_config('idle_in_transaction_session_timeout', '${limit}', false),
    set_config('default_transaction_isolation', 'read committed', false),
    set_config('synchronous_commit',
      replace(current_setting('synchronous_commit'), 'off', 'on'), false)`;
}

/** A connection that has failed once may be dead or still busy, so it is not used again. */
function lend(client: pg.PoolClient): PostgresPoolClient {
  let failed = false;
  const query = async (text: string, values: readonly unknown[]): Promise<unknown> => {
    try {
      return await client.query(text, values.map(withoutNul));
    } catch (error) {
      failed = true;
      throw error;
    }
  };
  // The cast drops the overload for cursors, which nothing here uses.
  return { query: query as PostgresPoolClient["query"], release: () => client.release(failed) };
}

/** PostgreSQL refuses NUL. Stored text has it escaped, so it can only be in an id that is unknown. */
function withoutNul(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNul);
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}
