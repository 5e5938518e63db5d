import { availableParallelism } from "node:os";
import type { GameCommand } from "@parlour/engine";
import { solve, type Puzzle } from "@parlour/table";
import workerpool from "workerpool";

export interface Thinking {
  readonly think: (puzzle: Puzzle) => Promise<GameCommand>;
  close(): Promise<void>;
}

/** `hard` searches, so it thinks in worker threads. The other levels are quicker than the trip. */
export function startThinking(workerScript: string | undefined): Thinking {
  const maxWorkers = Math.max(1, Math.min(4, availableParallelism() - 1));
  const pool =
    workerScript === undefined
      ? undefined
      : workerpool.pool(workerScript, { workerType: "thread", maxWorkers });
  return {
    async think(puzzle) {
      if (!pool || puzzle.level !== "hard") return solve(puzzle);
      return pool.exec<typeof solve>("solve", [puzzle]);
    },
    async close() {
      await pool?.terminate(true);
    },
  };
}
