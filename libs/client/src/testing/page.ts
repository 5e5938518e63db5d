import { GAMES } from "@parlour/games";
import { refusal } from "@parlour/table";
import type { TestTable } from "@parlour/table/testing";
import { onTestFinished } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import type { Marks, TableConnection, TableRequest, Watcher } from "../table/connection";
import { pendingOf, sendThrough } from "../table/outbox-machine";
import { marksAfter, tableAfter } from "../table/pending";
import { moveAfter } from "../table/table";
import { tableMachine, tableStatusOf, type TableInput } from "../table/table-machine";

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** One viewer's connection to a real table in memory, with the faults of a network to hand. */
export class TestConnection implements TableConnection {
  readonly id = "t1";
  readonly clock = { now: () => this.table.now, follow: () => () => undefined };
  /** Every request that reached the table, and how often its view was asked for. */
  readonly heard: TableRequest[] = [];
  views = 0;
  saved: Marks = {};
  /** Every call is refused for this reason. */
  refusing: Parameters<typeof refusal>[0] | undefined;
  losesNextAnswer = false;
  /** Entries wait for `deliver`. */
  holdsEntries = false;
  readonly #watchers = new Map<Watcher, number>();
  readonly #markWatchers = new Set<(marks: Marks) => void>();
  readonly #receipts = new Map<string, number>();
  #reachable = Promise.resolve();
  #mend = () => {};

  constructor(
    public table: TestTable,
    public who?: string,
  ) {}

  cut() {
    this.#reachable = new Promise((resolve) => (this.#mend = resolve));
    for (const watcher of [...this.#watchers.keys()]) watcher.onError(new Error("Cut"));
  }

  mend() {
    this.#mend();
  }

  /** Gives each watcher its next entries. */
  deliver(most = Infinity) {
    for (const [watcher, after] of this.#watchers) {
      const entries = this.table.entries(this.who, after).slice(0, most);
      this.#watchers.set(watcher, after + entries.length);
      if (entries.length > 0) watcher.onEntries(entries);
    }
  }

  tell(presence) {
    for (const watcher of this.#watchers.keys()) watcher.onPresence(presence);
  }

  async #reach() {
    await this.#reachable;
    if (this.refusing) throw refusal(this.refusing);
  }

  async view() {
    await this.#reach();
    this.views++;
    return this.table.view(this.who);
  }

  watch(after: number, watcher: Watcher) {
    this.#watchers.set(watcher, after);
    queueMicrotask(() => this.holdsEntries || this.deliver());
    return () => void this.#watchers.delete(watcher);
  }

  async send(request: TableRequest) {
    await this.#reach();
    this.heard.push(request);
    const answer = this.#carryOut(request);
    if (this.losesNextAnswer) {
      this.losesNextAnswer = false;
      this.cut();
      throw new Error("Cut");
    }
    if (!this.holdsEntries) this.deliver();
    return answer;
  }

  #carryOut(request: TableRequest) {
    if (request.type === "mark") return this.markElsewhere(request.marks);
    const id = "id" in request ? request.id : undefined;
    const version = this.#receipts.get(id) ?? this.table.when(this.who, request).state.version;
    if (id) this.#receipts.set(id, version);
    return { version };
  }

  markElsewhere(marks: Marks) {
    this.saved = marksAfter(this.saved, [{ type: "mark", marks }]);
    if (!this.holdsEntries) for (const onMarks of this.#markWatchers) onMarks(this.saved);
    return {};
  }

  watchMarks(onMarks: (marks: Marks) => void) {
    this.#markWatchers.add(onMarks);
    queueMicrotask(() => onMarks(this.saved));
    return () => void this.#markWatchers.delete(onMarks);
  }

  record(): never {
    throw new Error("The machines never ask for the record.");
  }
}

export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** The machines of a table's page, read as its hooks read them. */
export function startPage(connection: TableConnection, input: Partial<TableInput> = {}, clock?) {
  const storage = memoryStorage();
  const defaults = { loadRules: async (game) => GAMES[game], storage: () => storage };
  const actor = createActor(tableMachine, {
    input: { connection, ...defaults, ...input },
    ...(clock && { clock }),
  }).start();
  onTestFinished(() => void actor.stop());
  const { outbox } = actor.getSnapshot().context;
  const pending = () => pendingOf(outbox.getSnapshot().context);
  const table = () => tableAfter(actor.getSnapshot().context.table, pending());
  const send = (request: TableRequest) => sendThrough(outbox, request);
  return {
    actor,
    outbox,
    pending,
    table,
    send,
    status: () => tableStatusOf(actor.getSnapshot()),
    marks: () => marksAfter(actor.getSnapshot().context.marks, pending()),
    move: (command = table().view.legal[0]) => send(moveAfter(table().state.lastMove, command)),
  };
}

/** A page at a table in memory, whose clock stands still until a test moves it. */
export async function openPage(
  table: TestTable,
  who?: string,
  { connection = new TestConnection(table, who), ...input } = {},
) {
  const clock = new SimulatedClock();
  const page = startPage(connection, input, clock);
  const wait = async (milliseconds: number) => {
    await settled();
    clock.increment(milliseconds);
    await settled();
  };
  await settled();
  return {
    ...page,
    connection,
    clock,
    wait,
    /** Breaks the connection, lets something happen, and waits until the page is back. */
    async reconnect(meanwhile?: () => unknown) {
      connection.cut();
      meanwhile?.();
      connection.mend();
      await wait(100);
    },
  };
}
