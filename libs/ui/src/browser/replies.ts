import { wrap } from "comlink";
import { useEffect, useState } from "react";
import { unlessFailed } from "./worker";

type Ask = (question: unknown) => Promise<unknown>;

/** Puts a question to a worker, unless it is no longer wanted by its turn. */
export type Asker = (question: unknown, isWanted: () => boolean) => Promise<unknown>;

/** Questions go one at a time. If the worker fails one gets `undefined`, and the next a new worker. */
export function askerOf(startWorker: () => Worker): Asker {
  let running: { readonly worker: Worker; readonly ask: Ask } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const send: Ask = async (question) => {
    try {
      if (!running) {
        const worker = startWorker();
        running = { worker, ask: wrap<Ask>(worker) };
      }
      return await unlessFailed(running.worker, running.ask(question));
    } catch {
      running?.worker.terminate();
      running = undefined;
      return undefined;
    }
  };
  return (question, isWanted) =>
    (queue = queue.then(() => (isWanted() ? send(question) : undefined)));
}

export interface Reply<Asked, Answer> {
  readonly question: Asked;
  /** `undefined` if the worker failed. */
  readonly answer: Answer | undefined;
}

/**
 * The latest reply from a worker, which may be to an earlier question. One that is out of date by
 * its turn is never sent, so scrubbing builds no backlog.
 */
export function useReply<Asked, Answer>(
  ask: Asker,
  question: Asked | undefined,
): Reply<Asked, Answer> | undefined {
  const [reply, setReply] = useState<Reply<Asked, Answer>>();
  useEffect(() => {
    if (!question) return;
    let isWanted = true;
    void ask(question, () => isWanted).then((answer) => {
      if (isWanted) setReply({ question, answer: answer as Answer | undefined });
    });
    return () => {
      isWanted = false;
    };
  }, [ask, question]);
  return reply;
}
