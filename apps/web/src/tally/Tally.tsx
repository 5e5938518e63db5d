import type { Table } from "@parlour/client";
import { lazyPart } from "@parlour/ui";
import { Suspense, type ReactNode } from "react";

export interface TallyProps {
  readonly table: Table;
  /** In `play` it leaves this game out, as the screen may not have come to its end yet. */
  readonly place: "end" | "play";
}

const Scoreboard = lazyPart(() => import("./Scoreboard"));

/** The evening's score, from the second game of a run. */
export function Tally(props: TallyProps): ReactNode {
  return <Suspense>{props.table.view.gamesBefore && <Scoreboard {...props} />}</Suspense>;
}
