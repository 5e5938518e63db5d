import type { Clock } from "@parlour/host";

/** A clock that stands still until a test moves it. */
export class ManualClock implements Clock {
  #now: number;
  readonly #timers = new Set<{ time: number; task: () => void }>();

  constructor(now = Date.UTC(2030, 0, 1)) {
    this.#now = now;
  }

  now() {
    return this.#now;
  }

  at(time: number, task: () => void) {
    const timer = { time, task };
    this.#timers.add(timer);
    if (time <= this.#now) setImmediate(() => this.#runDue());
    return () => void this.#timers.delete(timer);
  }

  advance(milliseconds: number) {
    this.#now += milliseconds;
    this.#runDue();
  }

  /** As someone sets a machine's clock: timers still wait as long as they were to. */
  set(byMilliseconds: number) {
    this.#now += byMilliseconds;
    for (const timer of this.#timers) timer.time += byMilliseconds;
  }

  #runDue() {
    for (const timer of [...this.#timers].sort((left, right) => left.time - right.time)) {
      if (timer.time <= this.#now && this.#timers.delete(timer)) timer.task();
    }
  }
}
