// A guest's unfinished games are one list, shown in two places.
import type { ListedTable } from "@parlour/api";
import { useOwnTables } from "@parlour/client";
import type { GameId } from "@parlour/games";
import type { ReactNode } from "react";
import { isWaitingForYou, waitingGames } from "../site/waiting-games";
import { useHomeText } from "./messages";
import { FirstCards, Shelf } from "./Shelf";

const REFRESH_MS = 4_000;

export function useOwnGames(): readonly ListedTable[] {
  return useOwnTables(REFRESH_MS) ?? [];
}

/** Above everything else. It is short at first, so that the boxes stay near. */
export function WaitingShelf({ own }: { readonly own: readonly ListedTable[] }): ReactNode {
  const t = useHomeText();
  const tables = waitingGames(own);
  return (
    tables.length > 0 && (
      <Shelf title={t("shelf.waiting")} className="mt-1 mb-6 wide:mb-10">
        <FirstCards shelf="waiting" tables={tables} count={3} isOwn />
      </Shelf>
    )
  );
}

interface OwnShelfProps {
  readonly own: readonly ListedTable[];
  readonly game: GameId | null;
}

/** The games in which somebody else is awaited. */
export function OwnShelf({ own, game }: OwnShelfProps): ReactNode {
  const t = useHomeText();
  const tables = own.filter((table) => !isWaitingForYou(table) && (!game || table.game === game));
  return (
    tables.length > 0 && (
      <Shelf title={t("shelf.mine")}>
        <FirstCards shelf="mine" tables={tables} count={6} isOwn />
      </Shelf>
    )
  );
}
