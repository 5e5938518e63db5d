import type { ListedTable, Shelf } from "@parlour/api";
import type { GameId } from "@parlour/games";
import { useEffect, useState } from "react";
import { line, pause } from "../line/line";
import { useIsVisible } from "../site/visibility";

const PAGE_SIZE = 6;
const REFRESH_MS: Readonly<Record<Shelf, number>> = {
  mine: 4_000,
  open: 4_000,
  live: 4_000,
  finished: 15_000,
  myFinished: 15_000,
};

export interface ShelfPage {
  readonly tables: readonly ListedTable[];
  readonly next: string | null;
  /** When it was read, by this device's clock. */
  readonly readAt: number;
}

/** One page of a list, kept fresh while the tab is in sight. The last one stays until the next comes. */
export function useShelfPage(shelf: Shelf, game?: GameId, cursor?: string): ShelfPage | undefined {
  const [page, setPage] = useState<ShelfPage>();
  const isVisible = useIsVisible();
  useEffect(() => {
    if (!isVisible) return;
    return line.keep(async (api, signal) => {
      while (!signal.aborted) {
        const answer = await api.table.list.query({ shelf, game, cursor, limit: PAGE_SIZE });
        signal.throwIfAborted();
        setPage({ ...answer, readAt: Date.now() });
        await pause(REFRESH_MS[shelf]);
      }
    });
  }, [shelf, game, cursor, isVisible]);
  return page;
}
