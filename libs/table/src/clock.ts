import type { Time } from "@parlour/store";

export interface Clock {
  now(): Time;
  /** Runs a task once, no earlier than `time`. Gives a function that cancels it. */
  at(time: Time, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, task) {
    const timer = setTimeout(task, Math.max(0, time - Date.now()));
    return () => clearTimeout(timer);
  },
};
