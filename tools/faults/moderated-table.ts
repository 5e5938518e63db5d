import { isDeepStrictEqual } from "node:util";
import { itemAt, type Random } from "@parlour/engine";
import { NOX_DEFAULTS } from "@parlour/nox";
import { audit, CheckFailed, type Shown } from "./audit";
import type { Cluster } from "./cluster";
import { connect, type Connection, watch } from "./connection";
import { REMOVED } from "./secrets";
import { allow, reasonOf, type TestRun } from "./test-run";

/** Each is named for what becomes of them, and writes "NAME writes". The host is left alone. */
const NAMES = ["Host", "Barred", "Banned", "Reported", "Reset", "Forgotten"] as const;
type Name = (typeof NAMES)[number];
type Api = Connection["api"];

/** From a range that is kept for documentation. No client of the run has it. */
const BANNED_ADDRESS = "192.0.2.1";

export interface ModerationContext {
  readonly cluster: Cluster;
  readonly run: TestRun;
  readonly random: Random;
  readonly operatorKey: string;
}

/** A table at which people rename, report, are removed and erase themselves. Each call is resent. */
export class ModeratedTable {
  /** Its erasure was begun but never answered, so the servers have to finish it unasked. */
  isErasureCutShort = false;
  #at = { table: "" };
  readonly #tokens = new Map<Name, string>();
  readonly #connections = new Map<string, Connection>();
  /** What a spectator saw as it happened. */
  readonly #shown: Shown[] = [];

  constructor(private readonly context: ModerationContext) {}

  async play(): Promise<void> {
    await this.#open();
    await this.#renameTwiceAtOnce();
    await this.#moderate();
    try {
      await this.#as("Forgotten", ({ session }) => session.forget.mutate());
    } catch (error) {
      if (reasonOf(error) !== "bad-token") throw error;
      this.isErasureCutShort = true;
    }
    await this.#asOperator((operator) => operator.close.mutate(this.#at));
    if (!this.isErasureCutShort) await this.check();
    this.disconnect();
  }

  /** What was asked for holds in the store and on every node, and nothing else was erased. */
  async check(): Promise<void> {
    const { cluster, run } = this.context;
    const at = this.#at;
    const shown = [...this.#shown];
    const stream = await run.retryStore(() => cluster.stored(at.table));
    const settings = { game: "nox", options: NOX_DEFAULTS, seats: NAMES.length };
    audit(settings, stream, [{ seat: null, shown, acknowledged: [] }]);
    this.#checkWords("the store", stream);

    for (const { origin } of cluster.nodes) {
      const { table } = this.#api(undefined, origin);
      const served = await run.retry(() => table.entries.query({ ...at, after: 0 }));
      this.#checkWords(origin, served);
      const { listed, abandoned } = await run.retry(() => table.get.query(at));
      this.#expect("its listing and end", [listed, abandoned], [false, "operator"]);
      const refusals = { Barred: "barred", Banned: "banned", Forgotten: "bad-token" } as const;
      for (const [name, reason] of Object.entries(refusals)) {
        const api = this.#api(this.#tokens.get(name as Name), origin);
        // Another node may take a second to hear of a ban, and a blank line adds nothing meanwhile.
        await run.until(async () => {
          const saying = run.retry(() => api.table.say.mutate({ ...at, text: "" }));
          const got = await saying.then(() => "accepted", reasonOf);
          return got === reason ? undefined : `${name} to be ${reason}, and not ${String(got)}`;
        });
      }
    }
    this.disconnect();
  }

  disconnect(): void {
    for (const connection of this.#connections.values()) connection.close();
    this.#connections.clear();
  }

  async #open(): Promise<void> {
    const { run } = this.context;
    for (const name of NAMES) {
      const { token } = await run.retry(() => this.#api().session.start.mutate({ name }));
      this.#tokens.set(name, token);
    }
    const at = (this.#at = await this.#as("Host", ({ table }) =>
      table.create.mutate({ game: "nox", listed: true }),
    ));
    const spectator = this.#api();
    run.background(run.retry(() => watch(spectator, at.table, this.#shown)));
    for (const name of NAMES) {
      await this.#as(name, ({ table }) => table.sit.mutate(at));
      await this.#as(name, ({ table }) => table.say.mutate({ ...at, text: `${name} writes` }));
    }
    await this.#as("Host", ({ table }) => table.start.mutate(at)).catch(allow("already-started"));
  }

  /** One rename goes to each of two nodes, and the seat must end with the name that won. */
  async #renameTwiceAtOnce(): Promise<void> {
    const { cluster, run } = this.context;
    const renames = [0, cluster.nodes.length - 1].map((node, i) => {
      const { session } = this.#api(this.#tokens.get("Reset"), itemAt(cluster.nodes, node).origin);
      return run.retry(() => session.rename.mutate({ name: `Reset ${"AB".charAt(i)}` }));
    });
    await Promise.all(renames);
    await run.until(async () => {
      const { name } = await this.#as("Reset", ({ session }) => session.me.query());
      const seat = await this.#seatOf("Reset");
      return seat.name === name ? undefined : `the seat of ${String(name)} to drop ${seat.name}`;
    });
  }

  async #moderate(): Promise<void> {
    const at = this.#at;
    const { remarks } = await this.#asOperator((operator) => operator.table.query(at));
    const linesOf = (name: Name): typeof remarks =>
      remarks.filter(({ text }) => text === `${name} writes`);
    const isReported = async (seq: number): Promise<boolean> => {
      const reports = await this.#asOperator((operator) => operator.reports.query());
      return reports.some((report) => report.table === at.table && report.seq === seq);
    };

    // A line that was resent may be there twice.
    for (const { seq } of linesOf("Reported")) {
      await this.#as("Host", ({ table }) => table.report.mutate({ ...at, seq }));
      this.#expect("an answered report", await isReported(seq), true);
      await this.#asOperator((operator) => operator.removeLine.mutate({ ...at, seq }));
      await this.#asOperator((operator) => operator.dismiss.mutate({ ...at, seq }));
      this.#expect("a dismissed report", await isReported(seq), false);
    }
    const { seq } = itemAt(linesOf("Reset"), 0);
    await this.#asOperator((operator) => operator.resetName.mutate({ ...at, seq }));
    await this.#asOperator((operator) => operator.unlist.mutate(at));

    const { id: seat } = await this.#seatOf("Barred");
    await this.#as("Host", ({ table }) => table.remove.mutate({ ...at, seat, bar: true }));
    const guest = itemAt(linesOf("Banned"), 0).author?.guest ?? "";
    await this.#asOperator((operator) => operator.banGuest.mutate({ guest }));
    const address = BANNED_ADDRESS;
    await this.#asOperator((operator) => operator.banAddress.mutate({ address, hours: 1 }));
    await this.context.run.until(async () => {
      const bans = await this.#asOperator((operator) => operator.bans.query());
      return bans.some(({ subject }) => subject === address) ? undefined : "a ban to be listed";
    });
    await this.#asOperator((operator) =>
      operator.liftBan.mutate({ kind: "address", subject: address }),
    );
  }

  #checkWords(holder: string, entries: readonly { event: object }[]): void {
    const words = entries.flatMap(({ event }) => {
      if (!("name" in event)) return [];
      return "text" in event ? `${String(event.name)}: ${String(event.text)}` : String(event.name);
    });
    const untouched = ["Host", "Barred", "Banned"].flatMap((name) => [
      name,
      `${name}: ${name} writes`,
    ]);
    const changed = [
      "Reported",
      "Guest",
      REMOVED,
      `${REMOVED}: Reset writes`,
      `${REMOVED}: ${REMOVED}`,
    ];
    this.#expect(
      `the words in ${holder}`,
      [...new Set(words)].sort(),
      [...untouched, ...changed].sort(),
    );
  }

  #expect(what: string, got: unknown, due: unknown): void {
    if (isDeepStrictEqual(got, due)) return;
    const detail = `${what}: ${JSON.stringify(got)} instead of ${JSON.stringify(due)}`;
    throw new CheckFailed("misbehaved", `${detail} (table ${this.#at.table})`);
  }

  async #seatOf(name: Name): Promise<{ id: string; name: string }> {
    const { seats, you } = await this.#as(name, ({ table }) => table.get.query(this.#at));
    return itemAt(seats, you ?? -1);
  }

  #as<Answer>(name: Name, call: (api: Api) => Promise<Answer>): Promise<Answer> {
    return this.context.run.retry(() => call(this.#api(this.#tokens.get(name))));
  }

  #asOperator<Answer>(call: (operator: Api["operator"]) => Promise<Answer>): Promise<Answer> {
    const { run, operatorKey } = this.context;
    return run.retry(() => call(this.#api(operatorKey).operator));
  }

  /** With no `origin` it goes to any node. */
  #api(token?: string, origin?: string): Api {
    const { cluster, random } = this.context;
    const key = JSON.stringify([token, origin]);
    const origins = origin === undefined ? cluster.nodes.map((node) => node.origin) : [origin];
    const connection = this.#connections.get(key) ?? connect(origins, random, token);
    this.#connections.set(key, connection);
    return connection.api;
  }
}
