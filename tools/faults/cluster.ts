import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Receipt, StoredEntry } from "@parlour/store";
import { freePort, Relay, ThrowawayPostgres } from "@parlour/store/testing";
import Sqlite from "better-sqlite3";
import type { ResultRow } from "./results-audit";
import { ServerNode } from "./server-node";
import type { TestRun } from "./test-run";

/** Running servers and their store, with the means to harm them. */
export interface Cluster {
  readonly nodes: readonly ServerNode[];
  /** How a `parlour` command names their store. */
  readonly storeFlags: readonly string[];
  /** A stream, read from the database itself and not through the code under test. */
  readonly stored: (table: string) => Promise<StoredEntry[]>;
  /** One table's result or, without a table, all the rated ones as of one moment. */
  readonly results: (table?: string) => Promise<ResultRow[]>;
  readonly unfinishedErasures: () => Promise<number>;
  /** Makes every write fail, or work again. Missing where this machine has no way to. */
  readonly setDiskFull: ((isFull: boolean) => Promise<void>) | undefined;
  /** Faults that only this store can suffer, by name. */
  readonly storeFaults: Readonly<Record<string, () => Promise<void>>>;
  /** Ends whatever still runs, and deletes the data. */
  clear(): Promise<void>;
}

type Row = Omit<StoredEntry, "event" | "receipt"> & { event: string; receipt: string | null };

function isOf(table: string): string {
  return `table_id = '${table.replaceAll("'", "''")}'`;
}

function selectStream(table: string): string {
  return `select seq, at, kind, event, receipt from entries where ${isOf(table)} order by seq`;
}

function selectResults(table: string | undefined): string {
  return `select results.*, mu, games from results left join ratings using (guest, game)
    where ${table === undefined ? "is_rated = 1" : isOf(table)} order by table_id, seat`;
}

function entriesOf(rows: unknown[]): StoredEntry[] {
  return (rows as Row[]).map(({ event, receipt, ...row }) => ({
    ...row,
    event: JSON.parse(event) as object,
    receipt: receipt === null ? undefined : (JSON.parse(receipt) as Receipt),
  }));
}

function readers(
  query: (text: string) => Promise<unknown[]>,
): Pick<Cluster, "stored" | "results" | "unfinishedErasures"> {
  return {
    stored: async (table) => entriesOf(await query(selectStream(table))),
    results: async (table) => (await query(selectResults(table))) as ResultRow[],
    unfinishedErasures: async () =>
      (await query("select guest from erasures where is_done = 0")).length,
  };
}

export async function sqliteCluster(run: TestRun): Promise<Cluster> {
  const data = mkdtempSync(join(tmpdir(), "parlour-faults-"));
  const storeFlags = ["--data", data];
  const node = new ServerNode(await freePort(), storeFlags, run);
  process.once("exit", () => rmSync(data, { recursive: true, force: true }));
  await node.start();

  /** With a file size limit of 0, the system itself refuses each write that the server makes. */
  function setDiskFull(isFull: boolean): Promise<void> {
    execFileSync("prlimit", [
      `--pid=${String(node.pid)}`,
      `--fsize=${isFull ? "0" : "unlimited"}:`,
    ]);
    return Promise.resolve();
  }

  function query(text: string): Promise<unknown[]> {
    // Opened each time: a connection left open would spare the server its recovery after a kill.
    const sqlite = new Sqlite(join(data, "parlour.db"), { readonly: true });
    try {
      return Promise.resolve(sqlite.prepare(text).all());
    } finally {
      sqlite.close();
    }
  }

  return {
    nodes: [node],
    storeFlags,
    ...readers(query),
    setDiskFull: spawnSync("prlimit", ["--version"]).status === 0 ? setDiskFull : undefined,
    storeFaults: {},
    clear: () => node.kill(),
  };
}

/** While `full_disk` has a row, each write to Parlour's tables fails with the error of a full disk. */
const FULL_DISK_SWITCH = `
  do $do$ declare name text; begin
    create table full_disk ();
    create function fail_if_full() returns trigger language plpgsql as $fail$ begin
      if exists (select from full_disk) then raise disk_full; end if;
      return null;
    end $fail$;
    for name in select tablename from pg_tables where schemaname = 'public' and tablename <> 'full_disk' loop
      execute format('create trigger fail_if_full before insert or update or delete on %I
        execute function fail_if_full()', name);
    end loop;
  end $do$`;

const LISTENERS = "from pg_stat_activity where application_name = 'parlour-notices'";

export async function postgresCluster(run: TestRun): Promise<Cluster> {
  const postgres = await ThrowawayPostgres.create();
  const url = await postgres.freshDatabase();
  const query = (text: string): Promise<unknown[]> => postgres.query(url, text);
  const relay = await Relay.to(url);
  const storeFlags = ["--database-url", relay.url];
  const nodes: ServerNode[] = [];
  while (nodes.length < 2) {
    nodes.push(new ServerNode(await freePort(), storeFlags, run));
  }
  await Promise.all(nodes.map((node) => node.start()));
  await query(FULL_DISK_SWITCH);

  const allListening = (): Promise<void> =>
    run.until(async () => {
      const { length } = await query(`select ${LISTENERS}`);
      return length >= nodes.length ? undefined : "every node to listen";
    });

  return {
    nodes,
    storeFlags,
    ...readers(query),
    async setDiskFull(isFull) {
      // The lock waits for the writes that have already looked at the switch.
      const flip = isFull ? "insert into full_disk default values" : "delete from full_disk";
      await query(`do $$ begin lock full_disk; ${flip}; end $$`);
    },
    storeFaults: {
      "database restart": () => postgres.restart("clean"),
      "database crash": () => postgres.restart("crash"),
      async "notices cut"() {
        await allListening();
        await query(`select pg_terminate_backend(pid) ${LISTENERS}`);
      },
      async "notices cut in silence"() {
        await allListening();
        relay.silence("notices");
      },
    },
    async clear() {
      await Promise.all(nodes.map((node) => node.kill()));
      relay.close();
      await postgres.remove();
    },
  };
}
