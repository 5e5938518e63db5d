import { line } from "../line/line";
import { reasonOf } from "../line/reason";
import { useErrand } from "../site/errand";

type Request = "start" | "takeHost" | "reclaim" | "skip" | "pause" | "resume" | "abandon";

export interface Requests {
  readonly busy: string | undefined;
  readonly ask: (request: Request) => void;
  readonly handOver: (seat: string) => void;
  /** These two go on to another page. */
  readonly leave: () => void;
  readonly rematch: () => void;
}

/** A resent "leave" finds the seat given up already. */
function unlessGone(error: unknown): void {
  if (!["not-seated", "game-over"].includes(reasonOf(error))) throw error;
}

/** What can be asked of a table with one click. None does harm if it arrives twice. */
export function useRequests(table: string): Requests {
  const { busy, run } = useErrand();
  return {
    busy,
    ask: (request) =>
      run(request, () => line.insist((api) => api.table[request].mutate({ table }))),
    handOver: (seat) =>
      run("handOver", () => line.insist((api) => api.table.handOver.mutate({ table, seat }))),
    leave: () =>
      run("leave", async () => {
        await line.insist((api) => api.table.leave.mutate({ table })).catch(unlessGone);
        return "/";
      }),
    rematch: () =>
      run("rematch", async () => {
        const next = await line.insist((api) => api.table.rematch.mutate({ table }));
        return `/t/${next.table}`;
      }),
  };
}
