import { execFileSync, fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { httpClient, newGuest } from "@parlour/server/testing";
import { freePort } from "@parlour/store/testing";
import Sqlite from "better-sqlite3";

const BUILT = join(import.meta.dirname, "../../dist");
export const ENTRY = join(import.meta.dirname, "../out/entry.mjs");

/** The built server in a process of its own, with a data folder of its own. */
export class Parlour {
  #child: ChildProcess | undefined;
  #offset = 0;

  private constructor(
    private readonly settings: {
      port: number;
      data: string;
      seed: number;
      botPause: number;
      site: object;
    },
  ) {}

  static async open({ seed = 1, botPause = 0, site = {} } = {}) {
    const data = await mkdtemp(join(tmpdir(), "parlour-e2e-"));
    const parlour = new Parlour({ port: await freePort(), data, seed, botPause, site });
    await parlour.start();
    return parlour;
  }

  get url() {
    return `http://127.0.0.1:${this.settings.port}`;
  }

  /** The API as a visitor with no session. */
  get api() {
    return httpClient(this.url);
  }

  /** A new guest who plays through the API, for the seats that a test has no page for. */
  guest(name: string) {
    return newGuest(this.url, name);
  }

  /** Runs the built `parlour operator` beside this server, and gives what it prints. */
  operator(...flags: string[]) {
    const command = [join(BUILT, "parlour.js"), "operator", ...flags];
    const place = ["--data", this.settings.data, "--public-url", this.url];
    return execFileSync(process.execPath, [...command, ...place], { encoding: "utf8" });
  }

  /** `downFor` is how much later it is by the server's clock, beyond the time that has really passed. */
  async start({ downFor = 0, built = BUILT } = {}) {
    this.#offset += downFor;
    const settings = JSON.stringify({ ...this.settings, built, offset: this.#offset });
    const child = fork(ENTRY, [settings], { execArgv: [] });
    this.#child = child;
    await new Promise((resolve, reject) => {
      child.once("message", resolve);
      child.once("exit", () => reject(new Error("The server did not start. Is it built?")));
    });
  }

  /** Without warning, as a crash would. */
  async kill() {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Puts the server's clock forward, and runs whatever falls due. */
  async advance(milliseconds: number) {
    this.#offset += milliseconds;
    this.#child.send({ offset: this.#offset });
    await once(this.#child, "message");
  }

  /** The running server's database, for what no call can bring about. Close it after use. */
  openDatabase() {
    return new Sqlite(join(this.settings.data, "parlour.db"));
  }

  /** Makes every write of an entry fail, as a full disk would. Gives the function that ends it. */
  fillDisk() {
    const database = this.openDatabase();
    database.exec(`create trigger full before insert on entries
      begin select raise(fail, 'disk is full'); end`);
    return () => database.exec("drop trigger full").close();
  }

  async close() {
    await this.kill();
    await rm(this.settings.data, { recursive: true, force: true });
  }
}
