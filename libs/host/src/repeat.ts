import type { Environment } from "./environment";

/** Runs a task now, and then at this interval. Gives the function that stops it. */
export function repeat(
  { clock, onError }: Pick<Environment, "clock" | "onError">,
  interval: number,
  task: () => Promise<unknown>,
): () => Promise<void> {
  let isStopped = false;
  let running: Promise<unknown> | undefined;
  const run = (): void => {
    const next = clock.now() + interval;
    running = task()
      .catch(onError)
      .finally(() => (isStopped ? undefined : (cancel = clock.at(next, run))));
  };
  let cancel = clock.at(clock.now(), run);
  return async () => {
    isStopped = true;
    cancel();
    await running;
  };
}
