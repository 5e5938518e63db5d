import { LocalGame } from "@parlour/client";
import { gameStore, type LocalStatus, type Opening, type Saves } from "@parlour/local";
import { readPreference } from "@parlour/ui";
import { proxy, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { MakeTable, Tuning } from "./table.worker";

/** A server's default. */
const BOT_PAUSE = 1_200;

export interface Session {
  readonly id: string;
  readonly opening: Opening;
}

interface Started {
  readonly game?: LocalGame;
  readonly status: LocalStatus;
}

function tuning(): Tuning {
  return {
    botPause: readPreference<number>("local.botPause", BOT_PAUSE),
    seed: readPreference<number>("local.seed", 0) || undefined,
  };
}

async function run(
  { id, opening }: Session,
  worker: Worker,
  signal: AbortSignal,
  report: (started: Started) => void,
): Promise<void> {
  const saves: Saves = {
    read: (key) => gameStore.read(key),
    write: (key, stored) => gameStore.write(key, stored),
  };
  const onChange = (status: LocalStatus): void => {
    if (!signal.aborted) game.changed(status);
  };
  const makeTable = wrap(worker) as unknown as MakeTable;
  const table = await makeTable(id, tuning(), proxy(saves), proxy(onChange));
  const game = new LocalGame(id, table);
  game.subscribe((status) => report({ game, status }));

  // A hidden page may have slept through the news of another tab's moves.
  const refresh = (): void => void table.refresh();
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener(
    "abort",
    gameStore.watch((changed) => changed === id && refresh()),
  );
  await table.open(opening);
}

/** Runs a table in a worker for as long as it is mounted. For another, remount it with a `key`. */
export function useRunning(session: Session): Started | undefined {
  const [started, setStarted] = useState<Started>();
  useEffect(() => {
    const worker = new Worker(new URL("./table.worker.ts", import.meta.url));
    const running = new AbortController();
    const fail = (): void => setStarted({ status: { fault: "failed" } });
    worker.onerror = fail;
    run(session, worker, running.signal, setStarted).catch(fail);
    return () => {
      running.abort();
      worker.terminate();
    };
  }, [session]);
  return started;
}
