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
