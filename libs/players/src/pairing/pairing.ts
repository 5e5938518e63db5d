import type { GameId } from "@parlour/games";
import { coalesced, fromStore, newId, Notifier, repeat } from "@parlour/host";
import type { Environment, Visitor } from "@parlour/host";
import type { Seek, SharedSeek } from "@parlour/store";
import type { Language } from "@parlour/table";
import { NEW_RATING } from "../results/rating";
import type { Results } from "../results/results";
import { pair } from "./groups";
import { progressAmong, type SeekProgress } from "./progress";
import type { RatedTables } from "./rated-tables";

const ROUND_MS = 250;

/** `isOld` is for a table at which the guest was playing before this seek began. */
export type SeekNews = SeekProgress | { readonly table: string; readonly isOld?: true };

/** A seek that is open on this node. */
interface Held {
  readonly seek: Seek;
  readonly language: Language | undefined;
  progress?: SeekProgress;
  /** The table that it was given has been dealt. */
  isDealt?: true;
}

/** Brings seekers together. The nodes take turns to look at all the seeks, and none leads. */
export class Pairing {
  readonly #node = newId();
  readonly #held = new Map<string, Held>();
  readonly #dealing = new Map<string, Promise<void>>();
  readonly #changes = new Notifier();
  readonly #roundSoon = coalesced(() => this.#round().catch(this.env.onError));
  #isStopped = false;
  /** Whether the store may have seeks that are over. At first those are an earlier process's. */
  #mustTidy = true;

  constructor(
    private readonly env: Environment,
    private readonly rated: RatedTables,
    private readonly results: Results,
    /** Whether two guests from one address are kept apart. */
    private readonly partsNeighbours: boolean,
  ) {}

  /** Gives the function that stops it. */
  start(): () => Promise<void> {
    const stop = repeat(this.env, ROUND_MS, this.#roundSoon);
    return async () => {
      this.#isStopped = true;
      await stop();
      // It does nothing now, but comes after any round that is under way.
      await this.#roundSoon();
      await Promise.all(this.#dealing.values());
    };
  }

  /** Refuses a seeker who needs a new table, if there is no room for one. */
  async admit(caller: Visitor, game: GameId): Promise<void> {
    if (!(await this.rated.of(caller.id, game))) await this.rated.admit(caller);
  }

  /** Yields how the search stands, and last the table. One who is at a rated table gets that one. */
  async *seek(
    caller: Visitor,
    game: GameId,
    signal: AbortSignal,
    language?: Language,
  ): AsyncGenerator<SeekNews> {
    const since = this.env.clock.now();
    const { mu: rating } = (await this.results.ratingOf(caller.id, game)) ?? NEW_RATING;
    const network = this.partsNeighbours ? caller.address : caller.id;
    let table = await this.rated.of(caller.id, game);
    if (table) {
      yield { table, isOld: true };
      return;
    }
    while (!table) {
      const seek = { id: newId(), guest: caller.id, game, network, rating, since };
      yield* this.#wait({ seek, language }, signal);
      table = await this.rated.of(caller.id, game);
    }
    yield { table };
  }

  async *#wait(held: Held, signal: AbortSignal): AsyncGenerator<SeekProgress> {
    signal.throwIfAborted();
    const { seek } = held;
    // The other nodes are told at once, or they might seat a guest who has just gone.
    const drop = (): void => {
      if (this.#held.delete(seek.id)) void this.#roundSoon();
    };
    signal.addEventListener("abort", drop);
    this.#held.set(seek.id, held);
    let told: string | undefined;
    const unread = (): SeekProgress | true | undefined =>
      held.isDealt ?? (JSON.stringify(held.progress) === told ? undefined : held.progress);
    try {
      for await (const news of this.#changes.follow(signal, unread)) {
        if (news === true) return;
        told = JSON.stringify(news);
        yield news;
      }
    } finally {
      signal.removeEventListener("abort", drop);
      drop();
    }
  }

  async #round(): Promise<void> {
    const seeks = Array.from(this.#held.values(), ({ seek }) => seek);
    if (this.#isStopped || (seeks.length === 0 && !this.#mustTidy)) return;
    this.#mustTidy = true;
    const now = this.env.clock.now();
    const all = await fromStore(
      this.env.store.seeks.round(this.#node, seeks, now, (shared) => pair(shared, now, newId)),
    );
    // Another node's may be left over from its death, and go only once they are old enough.
    this.#mustTidy = all.length > 0;

    // A round may wait long for its lock, and those who went meanwhile must not be seated.
    const gone = new Set(seeks.map(({ id }) => id).filter((id) => !this.#held.has(id)));
    const staying = all.filter(({ id }) => !gone.has(id));
    const progressOf = progressAmong(staying, now);
    for (const { id, game, table } of staying) {
      const held = this.#held.get(id);
      if (!held) continue;
      if (table === null) held.progress = progressOf(held.seek);
      else if (!this.#dealing.has(table)) this.#deal(table, game as GameId, staying);
    }
    this.#changes.notify();
  }

  /** The rounds go on meanwhile, and the next one tries again after a failure. */
  #deal(table: string, game: GameId, all: readonly SharedSeek[]): void {
    const seeks = all.filter((seek) => seek.table === table);
    // The table is made in the language of its first seeker on this node.
    const [first] = seeks.flatMap(({ id }) => this.#held.get(id) ?? []);
    const dealing = this.rated.deal(table, game, seeks, { language: first?.language }).then(() => {
      for (const held of seeks.flatMap(({ id }) => this.#held.get(id) ?? [])) held.isDealt = true;
      this.#changes.notify();
    }, this.env.onError);
    this.#dealing.set(
      table,
      dealing.finally(() => this.#dealing.delete(table)),
    );
  }
}
