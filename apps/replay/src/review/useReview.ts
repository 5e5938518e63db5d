import { runJob } from "@parlour/ui/worker";
import { useEffect, useState } from "react";
import type { Replay } from "../opening/open";

type Progress =
  { readonly done: number } | { readonly review: unknown } | { readonly retry: () => void };

/** Works the review out in a worker, once it is wanted. */
export function useReview({ game, record }: Replay, isWanted: boolean): Progress {
  const [progress, setProgress] = useState<Progress>({ done: 0 });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!isWanted) return;
    const job = new AbortController();
    const onProgress = (done: number): void => setProgress({ done });
    const retry = (): void => {
      onProgress(0);
      setAttempt(attempt + 1);
    };
    runJob(game.startReviewer(), record, { signal: job.signal, onProgress }).then(
      (review) => setProgress({ review }),
      () => job.signal.aborted || setProgress({ retry }),
    );
    return () => job.abort();
  }, [game, record, isWanted, attempt]);
  return progress;
}
