/** Wakes those who follow something when it changes. Each reads on by itself, so nothing queues. */
export class Bell {
  readonly #sleepers = new Set<() => void>();

  ring(): void {
    for (const wake of this.#sleepers) wake();
  }

  /** Yields whatever `read` has, sleeping while it has nothing, until the signal aborts. */
  async *follow<News>(read: () => News | undefined, signal: AbortSignal): AsyncGenerator<News> {
    let resume: (() => void) | undefined;
    const wake = (): void => resume?.();
    this.#sleepers.add(wake);
    signal.addEventListener("abort", wake);
    try {
      while (!signal.aborted) {
        const news = read();
        if (news === undefined) await new Promise<void>((resolve) => (resume = resolve));
        else yield news;
      }
    } finally {
      this.#sleepers.delete(wake);
      signal.removeEventListener("abort", wake);
    }
  }
}
