import { useGuesses, type Table } from "@parlour/client";
import { MANIFESTS } from "@parlour/games-ui";
import { isOver } from "@parlour/table";
import { lazyPart, type GameUi } from "@parlour/ui";
import { Suspense, type ReactNode } from "react";

const Solvers = lazyPart(() => import("./Solvers"));

/** The gallery's line for the end screen, if anybody guessed. */
export function useSolvers(table: Table, ui: GameUi, tv: boolean): ReactNode {
  const isDue = isOver(table.view) && MANIFESTS[table.view.game].hasGuesses === true;
  const outcome = useGuesses(table, isDue)?.outcome;
  if (!outcome?.guessed) return undefined;
  return (
    <Suspense>
      <Solvers table={table} ui={ui} outcome={outcome} tv={tv} />
    </Suspense>
  );
}
