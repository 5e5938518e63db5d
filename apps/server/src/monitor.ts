import { publicError } from "@parlour/api";
import { Refusal } from "@parlour/table";
import type { TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import { collectDefaultMetrics, Counter, Gauge, Registry } from "prom-client";

/** While the store is down every call fails alike, so one line in this time tells it all. */
const REPEAT_MS = 5_000;

/** The innermost error: a refusal for the caller may wrap the store's own words. */
function rootOf(error: unknown): unknown {
  const isWrapper = error instanceof Refusal || (error instanceof Error && "code" in error);
  return isWrapper && error.cause !== undefined ? rootOf(error.cause) : error;
}

/** The server's logs and figures. Neither is ever handed a request, a token or an event. */
export class Monitor {
  readonly #registry = new Registry();
  readonly #commits = this.#counter("commits_total", "Commands committed to the store");
  readonly #entries = this.#counter("entries_total", "Entries committed to the store");
  readonly #refusals = this.#counter("refusals_total", "Calls refused, by reason", ["reason"]);
  readonly #failures = this.#counter("failures_total", "Failures of the server or its store");
  readonly #pushes = this.#counter("pushes_total", "Posts to push services, by outcome", [
    "outcome",
  ]);
  readonly #tables = this.#gauge("tables_in_memory", "Tables that this node has folded");
  readonly #sockets = this.#gauge("sockets", "Open WebSocket connections");
  #lastFailure = { message: "", at: 0 };

  constructor(readonly log: Logger) {
    collectDefaultMetrics({ register: this.#registry });
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  metrics(live: { tables: number; sockets: number }): Promise<string> {
    this.#tables.set(live.tables);
    this.#sockets.set(live.sockets);
    return this.#registry.metrics();
  }

  readonly committed = (entries: number): void => {
    this.#commits.inc();
    this.#entries.inc(entries);
  };

  readonly pushed = (outcome: string): void => {
    this.#pushes.inc({ outcome });
  };

  callFailed(error: TRPCError): void {
    const { reason, httpStatus } = publicError(error).data;
    if (httpStatus >= 500) this.failed(error);
    else this.#refusals.inc({ reason });
  }

  /** Logs the message and stack alone: a database error's other fields may quote a row. */
  readonly failed = (error: unknown, table?: string): void => {
    this.#failures.inc();
    const root = rootOf(error);
    const { message, stack } = root instanceof Error ? root : new Error("Unknown failure");
    const now = Date.now();
    if (message === this.#lastFailure.message && now - this.#lastFailure.at < REPEAT_MS) return;
    this.#lastFailure = { message, at: now };
    this.log.error({ table, stack }, message);
  };

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `parlour_${name}`, help, labelNames, registers: [this.#registry] });
  }

  #gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `parlour_${name}`, help, registers: [this.#registry] });
  }
}
