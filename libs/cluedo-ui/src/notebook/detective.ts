import type { Card, CluedoEvent, Explanation, Help, NotebookGrid, Owner } from "@parlour/cluedo";
import type { Viewer } from "@parlour/engine";
import { unlessFailed } from "@parlour/ui/worker";
import { wrap } from "comlink";
import { useEffect, useState } from "react";

/** One viewer's events so far. */
export interface Evidence {
  readonly events: readonly CluedoEvent[];
  readonly viewer: Viewer;
}

export type Question = Evidence &
  ({ readonly help: Help } | { readonly card: Card; readonly owner: Owner });
type Answer<Asked> = Asked extends { help: Help } ? NotebookGrid : Explanation | null;

interface Detective {
  readonly worker: Worker;
  readonly ask: (question: Question) => Promise<unknown>;
}

let detective: Detective | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startDetective(): Detective {
  const worker = new Worker(new URL("./detective.worker.ts", import.meta.url), { type: "module" });
  return { worker, ask: wrap<Detective["ask"]>(worker) };
}

/** Gives `undefined` if the worker fails. The next question then starts a new one. */
async function send(question: Question): Promise<unknown> {
  try {
    const { worker, ask } = (detective ??= startDetective());
    return await unlessFailed(worker, ask(question));
  } catch {
    detective?.worker.terminate();
    detective = undefined;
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
export function useDetective<Asked extends Question>(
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
