import { expose, proxy, wrap } from "comlink";

type OnProgress = (done: number) => void;
type Job<Result> = (input: unknown, onProgress: OnProgress) => Result;

/** In a worker: does `work` on what the page sends, and reports each whole percent of it. */
export function exposeJob(work: (input: never, onProgress: OnProgress) => unknown): void {
  expose(async (input: never, report: (done: number) => Promise<void>) => {
    let percent = 0;
    // The work never yields, so the reports' channel must be open before it begins.
    await report(0);
    return work(input, (done) => {
      if (Math.floor(100 * done) === percent) return;
      percent = Math.floor(100 * done);
      void report(done);
    });
  });
}

/** Comlink would wait for ever for a worker that has failed to load. One call at a time. */
export function unlessFailed<Result>(worker: Worker, call: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The worker failed."));
    call.then(resolve, reject);
  });
}

interface JobOptions {
  readonly signal: AbortSignal;
  readonly onProgress?: OnProgress;
}

/** On the page: gives a fresh worker its one job, and ends it however the job goes. */
export async function runJob<Result>(
  worker: Worker,
  input: unknown,
  { signal, onProgress }: JobOptions,
): Promise<Result> {
  // Reports have a channel of their own, so one may arrive after the result.
  let isRunning = true;
  const report = proxy((done: number) => {
    if (isRunning) onProgress?.(done);
  });
  try {
    signal.throwIfAborted();
    return await new Promise<Result>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error("The job was cancelled.")));
      const result = wrap<Job<Result>>(worker)(input, report) as Promise<Result>;
      unlessFailed(worker, result).then(resolve, reject);
    });
  } finally {
    isRunning = false;
    worker.terminate();
  }
}
