import { itemAt } from "@parlour/engine";
import type { Row } from "../rows";
import { layOn, packTops } from "../search/tops";
import type { Play } from "../types";

/** Equal for plays that spend the same card and leave the same tops, and so differ in nothing. */
export function outcomeOf(rows: readonly Row[], { card, row, onto }: Play): string {
  const tops = packTops(itemAt(rows, row));
  const laid = layOn(tops, card, onto);
  return laid === tops ? `${card}` : `${card} ${row} ${laid}`;
}
