import { availableParallelism } from "node:os";
import type { GameCommand } from "@parlour/engine";
import { chooseMove, type BotRequest } from "@parlour/table";
import workerpool from "workerpool";

export interface BotPool {
  readonly threads: number;
  readonly chooseMove: (request: BotRequest) => Promise<GameCommand>;
  close(): Promise<void>;
}

/** `hard` searches, so it thinks in worker threads. The other levels are quicker than the trip. */
export function startBotPool(workerScript: string | undefined): BotPool {
  const maxWorkers = Math.max(1, Math.min(4, availableParallelism() - 1));
  const pool =
    workerScript === undefined
      ? undefined
      : workerpool.pool(workerScript, { workerType: "thread", maxWorkers });
  return {
    threads: pool ? maxWorkers : 1,
    async chooseMove(request) {
      if (!pool || request.level !== "hard") return chooseMove(request);
      return pool.exec<typeof chooseMove>("chooseMove", [request]);
    },
    async close() {
      await pool?.terminate(true);
    },
  };
}
