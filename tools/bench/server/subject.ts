import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const ROOT = join(import.meta.dirname, "../../..");

export interface Reading {
  /** User and system time so far, in microseconds. */
  readonly cpu: number;
  /** Written to clients so far. */
  readonly bytes: number;
  readonly peakRss: number;
  readonly heap: number;
}

/** A server in a process of its own, with a probe in it. */
export class Subject {
  /** Its exit code, or the signal that ended it. */
  readonly exited: Promise<number | string | null>;

  private constructor(
    private readonly child: ChildProcess,
    readonly port: number,
  ) {
    this.exited = once(child, "exit").then(() => child.exitCode ?? child.signalCode);
  }

  /** Resolves once the script has printed the address that it listens at. */
  static async start(
    script: string,
    args: readonly string[],
    nodeFlags: readonly string[] = [],
  ): Promise<Subject> {
    const probe = pathToFileURL(join(import.meta.dirname, "probe.mjs")).href;
    const child = fork(script, args, {
      execArgv: [
        "--expose-gc",
        "--import",
        probe,
        ...nodeFlags,
        ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? []),
      ],
      // A PARLOUR_DATABASE_URL in the caller's shell must not turn the run on a real database.
      env: { NODE_ENV: "production" },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    let output = "";
    const port = await new Promise<number>((resolve, reject) => {
      child.stderr?.on("data", (text: Buffer) => (output += text.toString()));
      child.stdout?.on("data", (text: Buffer) => {
        const found = /127\.0\.0\.1:(\d+)/.exec(text.toString())?.[1];
        if (found) resolve(Number(found));
      });
      child.once("exit", () => reject(new Error(`${script} did not start:\n${output}`)));
    });
    return new Subject(child, port);
  }

  /** The built `parlour serve`, as it ships but for its rate limits. */
  static parlour(...flags: readonly string[]): Promise<Subject> {
    const common = ["serve", "--host=127.0.0.1", "--port=0", "--no-rate-limit"];
    return Subject.start(join(ROOT, "dist/parlour.js"), [...common, ...flags]);
  }

  async read({ collect = false } = {}): Promise<Reading> {
    this.child.send({ collect });
    const [reading] = (await once(this.child, "message")) as [Reading];
    return reading;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }
}

/** Runs with a new data folder on the checkout's disk: a temporary folder may be in memory. */
export async function withDataFolder<Result>(
  use: (data: string) => Promise<Result>,
): Promise<Result> {
  const data = await mkdtemp(join(ROOT, "node_modules/.bench-"));
  try {
    return await use(data);
  } finally {
    await rm(data, { recursive: true, force: true });
  }
}
