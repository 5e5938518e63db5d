import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { CheckFailed } from "./audit";
import type { TestRun } from "./test-run";

export const BUILT_COMMAND = join(import.meta.dirname, "../../dist/parlour.js");

/** A `parlour serve` process, which comes back on the same port. */
export class ServerNode {
  readonly origin: string;
  #child: ChildProcess | undefined;

  constructor(
    private readonly port: number,
    private readonly storeFlags: readonly string[],
    private readonly run: TestRun,
  ) {
    this.origin = `http://127.0.0.1:${port}`;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const flags = ["--host=127.0.0.1", `--port=${this.port}`, "--bot-pause=10", "--no-rate-limit"];
    // A PARLOUR_DATABASE_URL in the caller's shell must not turn the run on a real database.
    const settings = Object.keys(process.env).filter((name) => name.startsWith("PARLOUR_"));
    const child = spawn(process.execPath, [BUILT_COMMAND, "serve", ...flags, ...this.storeFlags], {
      env: { ...process.env, ...Object.fromEntries(settings.map((name) => [name, undefined])) },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#child = child;

    let log = "";
    const abandon = (): void => void child.kill("SIGKILL");
    process.on("exit", abandon);
    child.stderr.on("data", (text: Buffer) => (log = (log + text.toString()).slice(-4_000)));
    child.on("close", () => {
      process.off("exit", abandon);
      if (this.#child !== child) return;
      this.run.end(new CheckFailed("misbehaved", `${this.origin} ended by itself:\n${log}`));
    });
    await this.run.until(async () =>
      (await this.isHealthy()) ? undefined : `${this.origin} to start`,
    );
  }

  async isHealthy(): Promise<boolean> {
    try {
      const answer = await fetch(`${this.origin}/healthz`, { signal: AbortSignal.timeout(5_000) });
      await answer.text();
      return answer.ok;
    } catch {
      return false;
    }
  }

  async kill(): Promise<void> {
    const child = this.#signal("SIGKILL");
    if (child?.exitCode === null && child.signalCode === null) await once(child, "exit");
  }

  /** Asks it to stop, and expects that it does so cleanly. */
  async stop(): Promise<void> {
    const child = this.#signal("SIGTERM");
    await this.run.until(() =>
      child?.exitCode === 0 ? undefined : `${this.origin} to exit with 0`,
    );
  }

  #signal(signal: NodeJS.Signals): ChildProcess | undefined {
    const child = this.#child;
    this.#child = undefined;
    child?.kill(signal);
    return child;
  }
}
