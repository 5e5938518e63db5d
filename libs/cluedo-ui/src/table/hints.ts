import {
  hasSpares,
  type CluedoCommand,
  type CluedoState,
  type GridRow,
  type NotebookGrid,
} from "@parlour/cluedo";
import type { HintText } from "@parlour/ui";
import { may } from "../choosing/decision";
import type { en, Text } from "../messages";
import { isUnrefuted } from "./turn-so-far";

/** Crosses for every seat, from which the notebook has been told to conclude nothing. */
function isCrossedThrough({ cells }: GridRow): boolean {
  const seats = cells.slice(0, -1);
  return cells.at(-1)?.mark === "unknown" && seats.every(({ mark }) => mark === "lacks");
}

/** The hints for a player at this moment, the most pressing first. */
export function hintsFor(
  t: Text,
  { context }: CluedoState,
  legal: readonly CluedoCommand[],
  grid: NotebookGrid,
  isAccusing: boolean,
): (HintText | false)[] {
  const hint = (id: keyof typeof en.hint, applies: boolean): HintText | false =>
    applies && { id: `cluedo.${id}`, text: t(`hint.${id}`) };
  if (isAccusing) return [hint("accuse", true)];
  const { suggestion, seats, clue } = context;
  return [
    hint("carried", may(legal, "roll") && may(legal, "suggest")),
    hint("roll", may(legal, "roll")),
    hint("passage", may(legal, "takePassage")),
    hint("move", may(legal, "move")),
    hint("clue", clue !== null && (may(legal, "move") || may(legal, "nameCard"))),
    hint("suggest", may(legal, "suggest") && may(legal, "endTurn")),
    hint("refute", may(legal, "refute")),
    hint(
      hasSpares(seats) ? "spare" : "unrefuted",
      may(legal, "endTurn") && isUnrefuted(suggestion, seats),
    ),
    hint("shown", may(legal, "endTurn") && Boolean(suggestion?.refuted)),
    hint("crossed", legal.length > 0 && Object.values(grid.rows).some(isCrossedThrough)),
    hint("notebook", may(legal, "endTurn") && !may(legal, "suggest")),
  ];
}
