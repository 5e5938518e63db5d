/** Runs tasks one after another, in the order in which they came. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#length++;
    const result = this.#last.then(task);
    const done = (): number => this.#length--;
    this.#last = result.then(done, done);
    return result;
  }
}

/** Runs a task once at a time. All who ask meanwhile share the next run, which begins after their call. */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  const queue = new Queue();
  let next: Promise<void> | undefined;
  return () =>
    (next ??= queue.run(() => {
      next = undefined;
      return task();
    }));
}
