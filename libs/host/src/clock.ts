import type { Time } from "@parlour/table";

export interface Clock {
  now(): Time;
  /** Runs a task once, no earlier than `time`. Gives a function that cancels it. */
  at(time: Time, task: () => void): () => void;
  /**
   * A working server reads its clock all the time, so a longer step means that it slept, hung, or had
   * its clock put forward. A test's clock has no such limit: it skips time in which the server works.
   */
  readonly longestStep?: number;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, task) {
    const timer = setTimeout(task, Math.max(0, time - Date.now()));
    return () => clearTimeout(timer);
  },
  longestStep: 3_000,
};

/** While it is ahead of the machine, it runs slow by this share. */
const SLOWING = 0.01;
/** A stored time further ahead than this came from a machine with the wrong date. */
const MAX_LEAD_MS = 2 * 24 * 60 * 60_000;

/** The server's time. It follows the machine's clock, but never runs backwards. */
export class SteadyClock implements Clock {
  readonly longestStep: number;
  #reading: Time;
  #lead = 0;

  constructor(private readonly machine: Clock) {
    this.longestStep = machine.longestStep ?? Infinity;
    this.#reading = machine.now();
  }

  now(): Time {
    const step = this.machine.now() - this.#reading;
    this.#reading += step;
    const isJump = step < 0 || step > this.longestStep;
    this.#lead = Math.max(0, this.#lead - (isJump ? step : step * SLOWING));
    return this.#reading + Math.round(this.#lead);
  }

  at(time: Time, task: () => void): () => void {
    const wait = time - this.now();
    const speed = this.#lead > 0 ? 1 - SLOWING : 1;
    return this.machine.at(this.#reading + Math.ceil(wait / speed), task);
  }

  /** Goes on from a time that was reached before a restart, or on another node. */
  keepUpWith(time: Time): void {
    const behind = time - this.now();
    if (behind > 0 && this.#lead + behind <= MAX_LEAD_MS) this.#lead += behind;
  }
}
