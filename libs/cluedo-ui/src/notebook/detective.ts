import type { Card, CluedoEvent, Explanation, Help, NotebookGrid, Owner } from "@parlour/cluedo";
import type { Viewer } from "@parlour/engine";
import { useEffect, useState } from "react";

/** One viewer's events so far. */
export interface Evidence {
  readonly events: readonly CluedoEvent[];
  readonly viewer: Viewer;
}

export type Question = Evidence &
  ({ readonly help: Help } | { readonly card: Card; readonly owner: Owner });
type Answer<Asked> = Asked extends { help: Help } ? NotebookGrid : Explanation | null;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function send(question: Question): Promise<unknown> {
  const thinker = (worker ??= new Worker(new URL("./detective.worker.ts", import.meta.url), {
    type: "module",
  }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    thinker.onerror = () => {
      thinker.terminate();
      worker = undefined;
      reject(new Error("The notebook's worker failed."));
    };
    thinker.postMessage(question, [port2]);
  }).finally(() => port1.close());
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
      .catch(() => undefined)
      .then((answer) => {
        if (isWanted) setReply({ question, answer: answer as Answer<Asked> | undefined });
      });
    return () => {
      isWanted = false;
    };
  }, [question]);
  return reply;
}
