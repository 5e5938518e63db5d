/** One follower's place in some news. Each reads on by itself, so nothing queues. */
export interface Reader<News> {
  /** The next news, or `undefined` until there is more. */
  read(): News | undefined;
  close(): void;
}

/** Opens a reader. `wake` is called whenever it may have more, and must not throw. */
export type Feed<News> = (wake: () => void) => Reader<News>;

/** Wakes those who follow something when it changes. */
export class Bell {
  readonly #sleepers = new Set<() => void>();

  get isUnheard(): boolean {
    return this.#sleepers.size === 0;
  }

  ring(): void {
    for (const wake of this.#sleepers) wake();
  }

  add(wake: () => void): void {
    this.#sleepers.add(wake);
  }

  remove(wake: () => void): void {
    this.#sleepers.delete(wake);
  }
}
