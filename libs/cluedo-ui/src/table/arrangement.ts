import { stageWidth, type Layout, type Size } from "@parlour/ui";

/**
 * Where the plates and the tray lie on a wide screen.
 * - `roomy`: in a column beside the board, with the hint.
 * - `rail`: in a narrow column, with slim plates and the hand, so that the board has all the height.
 * - `stacked`: slim plates above the board and the tray upon it, so that it has all the width.
 */
export type Arrangement = "roomy" | "rail" | "stacked" | Exclude<Layout, "wide">;

/** In pixels, and near enough to the stylesheet's for choosing among the three. */
const ROOMY = { table: 1150, column: 290, dock: 135 };
const RAIL = 200;
const PLATES_AND_DOCK = 170;
/** A tray beside the board is worth a board this much smaller. */
const CLEAR_BOARD = 60;

/** The arrangement that suits a table of this size. */
export function arrange(layout: Layout, { width, height }: Size, tv = false): Arrangement {
  if (layout !== "wide") return layout;
  if (tv) return "roomy";
  const stage = stageWidth(width);
  if (width >= ROOMY.table && stage - ROOMY.column >= 0.96 * (height - ROOMY.dock)) return "roomy";
  return stage - RAIL + CLEAR_BOARD >= 0.96 * (height - PLATES_AND_DOCK) ? "rail" : "stacked";
}

export function isTrayOnBoard(arrangement: Arrangement): boolean {
  return arrangement !== "roomy" && arrangement !== "rail";
}
