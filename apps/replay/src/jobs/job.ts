type Report<Result> = { readonly done: number } | { readonly result: Result };

/** In a worker: does `work` on what the page sends, and reports each whole percent of it. */
export function takeJob(work: (input: never, onProgress: (done: number) => void) => unknown): void {
  addEventListener("message", ({ data }: MessageEvent) => {
    let percent = 0;
    const report = (message: Report<unknown>): void => postMessage(message);
    const result = work(data as never, (done) => {
      if (Math.floor(100 * done) === percent) return;
      percent = Math.floor(100 * done);
      report({ done });
    });
    report({ result });
  });
}

interface JobOptions {
  readonly signal: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

/** On the page: gives a fresh worker its one job, and ends it however the job goes. */
export async function runJob<Result>(
  worker: Worker,
  input: unknown,
  { signal, onProgress }: JobOptions,
): Promise<Result> {
  try {
    signal.throwIfAborted();
    return await new Promise<Result>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error("The job was called off.")));
      worker.onerror = () => reject(new Error("The worker failed."));
      worker.onmessage = ({ data }: MessageEvent<Report<Result>>) => {
        if ("result" in data) resolve(data.result);
        else onProgress?.(data.done);
      };
      worker.postMessage(input);
    });
  } finally {
    worker.terminate();
  }
}
