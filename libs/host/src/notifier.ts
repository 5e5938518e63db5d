/** Wakes those who follow something when it changes. Each reads on by itself, so nothing queues. */
export class Notifier {
  readonly #followers = new Set<() => void>();

  get isFollowed(): boolean {
    return this.#followers.size > 0;
  }

  notify(): void {
    for (const wake of this.#followers) wake();
  }

  /** Yields whatever `read` gives, and sleeps while it gives nothing, until `signal` aborts with its reason. */
  async *follow<News>(signal: AbortSignal, read: () => News | undefined): AsyncGenerator<News> {
    let resume: (() => void) | undefined;
    const wake = (): void => resume?.();
    this.#followers.add(wake);
    signal.addEventListener("abort", wake);
    try {
      for (;;) {
        signal.throwIfAborted();
        const news = read();
        if (news === undefined) await new Promise<void>((resolve) => (resume = resolve));
        else yield news;
      }
    } finally {
      this.#followers.delete(wake);
      signal.removeEventListener("abort", wake);
    }
  }
}
