import { setTimeout as sleep } from "node:timers/promises";
import { TRPCClientError } from "@trpc/client";
import { CheckFailed } from "./audit";

/** Far longer than any recovery should take, so that a busy machine is not taken for a fault. */
const STUCK_MS = 60_000;
const RETRY_MS = 50;

/** Why the server turned a call down; `undefined` if no answer came. Other errors are thrown on. */
export function reasonOf(error: unknown): string | undefined {
  if (!(error instanceof TRPCClientError)) throw error;
  const data = error.data as { reason?: string } | null | undefined;
  return data ? (data.reason ?? "no reason") : undefined;
}

/** For a `catch`: the refusal that a call gets when its first, unanswered attempt had worked. */
export function allow(reason: string): (error: unknown) => void {
  return (error) => {
    if (reasonOf(error) !== reason) throw error;
  };
}

/** What one store's run shares: its tally, and the first failure, which ends it. */
export class TestRun {
  readonly tally = {
    acknowledged: 0,
    unanswered: 0,
    refusedWrites: 0,
    repeated: 0,
    erasuresCutShort: 0,
  };
  readonly #ending = new AbortController();

  get isOver(): boolean {
    return this.#ending.signal.aborted;
  }

  /** Every wait from now on throws the first `reason` given. */
  end(reason: unknown): void {
    this.#ending.abort(reason);
  }

  /** Lets work go on in the background, where its failure ends the run. */
  background(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.end(error));
  }

  async pause(ms: number): Promise<void> {
    await sleep(ms);
    this.#ending.signal.throwIfAborted();
  }

  /** Waits until `awaited` has nothing to name. */
  async until(awaited: () => string | undefined | Promise<string | undefined>): Promise<void> {
    const deadline = Date.now() + STUCK_MS;
    for (let what = await awaited(); what !== undefined; what = await awaited()) {
      if (Date.now() > deadline)
        throw new CheckFailed("stuck", `waited ${STUCK_MS} ms for ${what}`);
      await this.pause(20);
    }
    this.#ending.signal.throwIfAborted();
  }

  /** Calls until the answer is something other than silence or "try again", as a client should. */
  async retry<Answer>(
    call: () => Promise<Answer>,
    onRetry?: (reason?: string) => void,
  ): Promise<Answer> {
    for (;;) {
      try {
        return await call();
      } catch (error) {
        const reason = reasonOf(error);
        if (reason !== undefined && reason !== "store-unavailable") throw error;
        onRetry?.(reason);
      }
      await this.pause(RETRY_MS);
    }
  }

  /** Reads the database itself, which a fault may have stopped for now. */
  async retryStore<Rows>(read: () => Promise<Rows>): Promise<Rows> {
    const deadline = Date.now() + STUCK_MS;
    for (;;) {
      try {
        return await read();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
      await this.pause(RETRY_MS);
    }
  }

  /** Retries a mutation, and keeps count of its failed attempts. */
  write<Answer>(call: () => Promise<Answer>): Promise<Answer> {
    return this.retry(call, (reason) => this.tally[reason ? "refusedWrites" : "unanswered"]++);
  }
}
