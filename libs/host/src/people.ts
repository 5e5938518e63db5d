import { setImmediate as nextTurn } from "node:timers/promises";
import type { Guest, Store } from "@parlour/store";
import { erasureOf, isOver, Refusal, seatOf, wordsIn } from "@parlour/table";
import type { GuestId, WholeEntry, Words } from "@parlour/table";
import { fromStore } from "./environment";
import { GuestChanges } from "./guest-changes";
import type { Tables } from "./tables";

/** Enough to reach every unfinished table of anyone who plays by hand. */
const RENAMED_TABLES = 120;

/** One table that is damaged, pruned or full of renames must not stop the work at the others. */
function skipRefusal(error: unknown): undefined {
  if (error instanceof Refusal && error.kind !== "unavailable") return undefined;
  throw error;
}

/** What is done to one guest at all of their tables. */
export class People {
  readonly changes: GuestChanges;

  constructor(private readonly tables: Tables) {
    this.changes = new GuestChanges(tables.env);
  }

  /** Gives the guest's name to their open pages, and to their seats in unfinished games. */
  async followRename(guest: Guest): Promise<void> {
    this.changes.announce(guest.id);
    const query = {
      statuses: ["open", "playing"],
      member: guest.id,
      limit: RENAMED_TABLES,
    } as const;
    const unfinished = await fromStore(this.#store.streams.list(query));
    for (const { table } of unfinished) {
      await this.tables.at(table).run(guest, { type: "rename" }).catch(skipRefusal);
    }
    await this.recheck(guest);
  }

  /**
   * For after a call that wrote the guest's name down. On another node they may have been renamed
   * or erased meanwhile, and that work will not have seen this entry.
   */
  async recheck(guest: Guest): Promise<void> {
    const latest = await fromStore(this.#store.guests.byId(guest.id));
    if (!latest) await this.forget(guest.id);
    else if (latest.name !== guest.name) await this.followRename(latest);
  }

  /** For after a call that wrote other words of theirs, which an erasure may have just missed. */
  async recheckErasure(guest: GuestId): Promise<void> {
    if (!(await fromStore(this.#store.guests.byId(guest)))) await this.forget(guest);
  }

  /** Gives up their seats in unfinished games. */
  async leaveAll(guest: GuestId): Promise<void> {
    const caller = { id: guest, name: "", bot: false };
    for (const id of await fromStore(this.#store.streams.tablesOf(guest))) {
      const table = this.tables.at(id);
      const state = await table.read().catch(skipRefusal);
      if (!state || isOver(state)) continue;
      if (state.seating.host === guest || seatOf(state.seating, guest)) {
        await table.run(caller, { type: "leave" }).catch(skipRefusal);
      }
    }
  }

  /** Takes a guest's names, or all their words, out of every table. */
  async eraseWords(guest: GuestId, what: "names" | "all"): Promise<void> {
    const isTheirs = ({ author }: Words): boolean => author === guest;
    const done = new Set<string>();
    // Twice, as a rematch may have carried the name to a new table meanwhile.
    for (let pass = 0; pass < 2; pass++) {
      for (const id of await fromStore(this.#store.streams.tablesOf(guest))) {
        if (done.has(id)) continue;
        done.add(id);
        const erasing = this.tables
          .at(id)
          .erase((words) => erasureOf(words.filter(isTheirs), what));
        await erasing.catch(skipRefusal);
      }
    }
  }

  /** Erases a guest. `onBegun` is awaited once their tokens are gone. It is safe to do twice. */
  async forget(guest: GuestId, onBegun?: () => Promise<void>): Promise<void> {
    const { deletion } = this.#store;
    await fromStore(deletion.beginErasure(guest));
    await onBegun?.();
    await this.leaveAll(guest);
    await this.eraseWords(guest, "all");
    await fromStore(deletion.finishErasure(guest));
    // They are erased, whatever becomes of this. On a full disk it is tried again each minute.
    await deletion.scrub(false).catch(this.tables.env.onError);
  }

  /** All that is stored of a guest, as JSON, with `more`. It comes a table at a time, as there may be many. */
  async *exportData({ id, name, bot }: Guest, more: object): AsyncGenerator<string> {
    const { guests, streams, notebooks, pushes } = this.#store;
    const visit = await fromStore(guests.lastVisit(id));
    const lastVisit = visit ? { at: new Date(visit.at), address: visit.address } : null;
    // Their keys are left out, as tokens are.
    const browsers = (await fromStore(pushes.subscriptionsOf(id))).map(
      ({ endpoint, language, at }) => ({
        endpoint,
        language,
        confirmedAt: new Date(at),
      }),
    );
    const guesses = (await fromStore(this.#store.guesses.of(id))).map((kept) => ({
      ...kept,
      guess: JSON.parse(kept.guess) as unknown,
      at: new Date(kept.at),
    }));
    const about = { name, bot, lastVisit, browsers, guesses };
    const head = { format: "parlour-guest", version: 1, ...about, ...more };
    yield `${JSON.stringify(head).slice(0, -1)},"tables":[`;
    for (const [index, table] of (await fromStore(streams.tablesOf(id))).entries()) {
      const entries = (await fromStore(streams.readTableEntries(table))) as WholeEntry[];
      const own = wordsIn(entries).filter(({ author }) => author === id);
      const [first] = entries;
      const data = {
        table,
        game: first && "game" in first.event ? first.event.game : null,
        createdAt: first ? new Date(first.at) : null,
        record: `/records/${table}.json`,
        names: [...new Set(own.map(({ event }) => event.name))],
        lines: own.flatMap(({ seq, event }) => ("text" in event ? { seq, text: event.text } : [])),
        notebook: await fromStore(notebooks.read(table, id)),
      };
      yield `${index === 0 ? "" : ","}\n${JSON.stringify(data)}`;
      await nextTurn();
    }
    yield "\n]}\n";
  }

  get #store(): Store {
    return this.tables.env.store;
  }
}
