/** So few that one turn of the event loop stays short, and so many that no real page notices. */
const CALLS_A_TURN = 16;

interface Lane {
  taken: number;
  readonly waiting: (() => void)[];
}

/**
 * Lets each caller begin only a few calls in one turn of the event loop. However many they send at
 * once, refused or not, everybody else's get in between.
 */
export class Turns {
  readonly #lanes = new Map<unknown, Lane>();

  /** Gives nothing to wait for if the call may begin now. */
  take(caller: unknown): Promise<void> | undefined {
    if (this.#lanes.size === 0) setImmediate(() => this.#next());
    const lane = this.#lanes.get(caller) ?? { taken: 0, waiting: [] };
    this.#lanes.set(caller, lane);
    if (lane.taken++ < CALLS_A_TURN) return undefined;
    return new Promise((resolve) => lane.waiting.push(resolve));
  }

  #next(): void {
    for (const [caller, lane] of this.#lanes) {
      const due = lane.waiting.splice(0, CALLS_A_TURN);
      lane.taken = due.length;
      if (due.length === 0) this.#lanes.delete(caller);
      for (const begin of due) begin();
    }
    if (this.#lanes.size > 0) setImmediate(() => this.#next());
  }
}
