import type { Card, Evidence, Explanation, Help, NotebookGrid, Owner } from "@parlour/cluedo";
import { unlessFailed } from "@parlour/ui/worker";
import { wrap } from "comlink";
import { useEffect, useState } from "react";

export type Query = Evidence &
  ({ readonly help: Help } | { readonly card: Card; readonly owner: Owner });
type Answer<Asked> = Asked extends { help: Help } ? NotebookGrid : Explanation | null;

interface Solver {
  readonly worker: Worker;
  readonly ask: (question: Query) => Promise<unknown>;
}

let solver: Solver | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startSolver(): Solver {
  const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  return { worker, ask: wrap<Solver["ask"]>(worker) };
}

/** Gives `undefined` if the worker fails. The next question then starts a new one. */
async function send(question: Query): Promise<unknown> {
  try {
    const { worker, ask } = (solver ??= startSolver());
    return await unlessFailed(worker, ask(question));
  } catch {
    solver?.worker.terminate();
    solver = undefined;
    return undefined;
  }
}

interface Reply<Asked> {
  readonly question: Asked;
  /** `undefined` if the worker failed. */
  readonly answer: Answer<Asked> | undefined;
}

/**
 * The latest reply from the worker, which may be to an earlier question. Questions go one at a
 * time, and one that is out of date by its turn is never sent, so scrubbing builds no backlog.
 */
export function useSolver<Asked extends Query>(
  question: Asked | undefined,
): Reply<Asked> | undefined {
  const [reply, setReply] = useState<Reply<Asked>>();
  useEffect(() => {
    if (!question) return;
    let isWanted = true;
    queue = queue
      .then(() => (isWanted ? send(question) : undefined))
      .then((answer) => {
        if (isWanted) setReply({ question, answer: answer as Answer<Asked> | undefined });
      });
    return () => {
      isWanted = false;
    };
  }, [question]);
  return reply;
}
