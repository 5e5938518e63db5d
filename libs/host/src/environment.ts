import type { GameCommand, Random } from "@parlour/engine";
import { DamagedTable, type Push, type Result, type Store } from "@parlour/store";
import { Refusal, refusal, type BotRequest, type TableState } from "@parlour/table";
import type { SteadyClock } from "./clock";

/** Everything that tables are handed from outside. */
export interface Environment {
  readonly store: Store;
  readonly clock: SteadyClock;
  readonly random: Random;
  /** Milliseconds before a bot's move, at the normal pace. */
  readonly botPause: number;
  /** A table whose game reaches this many events is abandoned. */
  readonly maxEntries: number;
  readonly chooseMove: (request: BotRequest) => Promise<GameCommand>;
  /** How many `hard` bots can think at once. */
  readonly botThreads: number;
  /** What a commit puts in the outbox along with its entries. */
  readonly pushesAfter?: (
    table: string,
    before: TableState | undefined,
    after: TableState,
  ) => Push[];
  /** What is kept of a game, by the commit that ends it. */
  readonly resultOf?: (ended: TableState) => Result | undefined;
  /** Told of each commit, with how many entries it held. */
  readonly onCommit: (entries: number) => void;
  /** Told of failures that no caller is waiting to hear of. */
  readonly onError: (error: unknown, table?: string) => void;
}

/** Awaits the store, and turns its failure into a refusal that carries none of its words. */
export async function fromStore<Result>(call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    if (cause instanceof DamagedTable) throw refusal("table-damaged", cause.message);
    throw Object.assign(refusal("store-unavailable"), { cause });
  }
}

export function isDamage(error: unknown): error is Refusal {
  return error instanceof Refusal && error.kind === "damaged";
}

/** For a `catch` in work that goes on without a damaged table. */
export function skipDamage(error: unknown): undefined {
  if (isDamage(error)) return undefined;
  throw error;
}
