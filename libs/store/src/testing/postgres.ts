import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./free-port";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const START_MS = 60_000;

function findPrograms(): string | undefined {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return [
    ...(process.env.PATH ?? "").split(delimiter),
    ...debian.sort((a, b) => Number(b) - Number(a)).map((v) => join(DEBIAN_VERSIONS, v, "bin")),
  ].find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}

/** Warns if PostgreSQL is not installed, or throws if `PARLOUR_REQUIRE_POSTGRES=1`. */
export function hasPostgres(): boolean {
  if (findPrograms() !== undefined) return true;
  const missing = `PostgreSQL's programs are neither on PATH nor in ${DEBIAN_VERSIONS}`;
  if (process.env.PARLOUR_REQUIRE_POSTGRES === "1") throw new Error(missing);
  process.stderr.write(`\n*** SKIPPING THE POSTGRESQL TESTS: ${missing}. ***\n\n`);
  return false;
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]).toString());
  return { uid: id("-u"), gid: id("-g") };
}

/** A real PostgreSQL server in a temporary folder, on 127.0.0.1. Call `remove` when done. */
export class ThrowawayPostgres {
  private readonly user = unprivileged();
  private readonly folder = mkdtempSync(join(tmpdir(), "parlour-postgres-"));
  private server: ChildProcess | undefined;
  private databases = 0;

  private constructor(
    private readonly programs: string,
    readonly port: number,
  ) {}

  /** Creates one and starts it. */
  static async create(): Promise<ThrowawayPostgres> {
    const programs = findPrograms();
    if (programs === undefined) throw new Error("PostgreSQL is not installed");
    const postgres = new ThrowawayPostgres(programs, await freePort());
    process.once("exit", postgres.abandon);
    const { folder, user } = postgres;
    if (user) chownSync(folder, user.uid, user.gid);
    await promisify(execFile)(
      join(programs, "initdb"),
      ["-D", folder, "-U", "parlour", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"],
      { ...user, cwd: folder },
    );
    await postgres.start();
    return postgres;
  }

  /** The URL of a new, empty database. */
  async freshDatabase(): Promise<string> {
    const name = `parlour_${++this.databases}`;
    await this.query(this.urlOf("postgres"), `create database ${name}`);
    return this.urlOf(name);
  }

  /** Runs SQL on a connection of its own, and gives the rows. */
  async query(url: string, text: string): Promise<Record<string, unknown>[]> {
    const client = new pg.Client({ connectionString: url, query_timeout: START_MS });
    client.on("error", () => undefined);
    try {
      await client.connect();
      return (await client.query<Record<string, unknown>>(text)).rows;
    } finally {
      await client.end();
    }
  }

  /** Puts a file in its data folder, where it reads its settings when it starts. */
  writeFile(name: string, text: string): void {
    const file = join(this.folder, name);
    writeFileSync(file, text, { mode: 0o600 });
    if (this.user) chownSync(file, this.user.uid, this.user.gid);
  }

  /** Starts it again after `stop`, on the same port and data, and waits until it answers. */
  async start(): Promise<void> {
    const server = spawn(
      join(this.programs, "postgres"),
      ["-D", this.folder, "-h", "127.0.0.1", "-p", String(this.port), "-k", ""],
      { ...this.user, cwd: this.folder, stdio: ["ignore", "ignore", "pipe"] },
    );
    this.server = server;
    let log = "";
    server.stderr.on("data", (text: Buffer) => (log = (log + text.toString()).slice(-2_000)));

    for (const deadline = Date.now() + START_MS; ; await sleep(25)) {
      try {
        await this.query(this.urlOf("postgres"), "select 1");
        return;
      } catch (cause) {
        if (server.exitCode === null && Date.now() < deadline) continue;
        throw new Error(`PostgreSQL did not start: ${log}`, { cause });
      }
    }
  }

  /** A `crash` skips the last checkpoint, so that the next start has to recover. */
  async stop(how: "clean" | "crash" = "clean"): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server?.exitCode !== null || server.signalCode !== null) return;
    server.kill(how === "clean" ? "SIGINT" : "SIGQUIT");
    await once(server, "exit");
  }

  async restart(how: "clean" | "crash" = "clean"): Promise<void> {
    await this.stop(how);
    await this.start();
  }

  /** Stops it and deletes its data. */
  async remove(): Promise<void> {
    await this.stop("crash");
    process.off("exit", this.abandon);
    this.abandon();
  }

  private readonly abandon = (): void => {
    this.server?.kill("SIGQUIT");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };

  private urlOf(database: string): string {
    return `postgres://parlour@127.0.0.1:${this.port}/${database}`;
  }
}
