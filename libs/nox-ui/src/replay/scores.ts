import { itemAt, range } from "@parlour/engine";
import { rowScore, type NoxState } from "@parlour/nox";
import type { Reading } from "@parlour/ui/plot";

/** A row's score alone, or the total that its seat would have if the round ended there. */
export type Measure = "row" | "total";

function scoreOf({ value, context }: NoxState, seat: number, measure: Measure): number {
  const row = rowScore(context.rows[seat] ?? []);
  if (measure === "row") return row;
  // The rows stay on the table after they are scored, and must not count twice.
  const isScored = value === "deal" || value === "result" || value === "over";
  return (context.totals[seat] ?? 0) + (isScored ? 0 : row);
}

/** Each seat's score at every moment when it changed. */
export function scoreLines(states: readonly NoxState[], measure: Measure): Reading[][] {
  return range(itemAt(states, 0).context.seats).map((seat) => {
    const line: Reading[] = [];
    states.forEach((state, at) => {
      const value = scoreOf(state, seat, measure);
      if (value !== line.at(-1)?.value) line.push({ at, value });
    });
    return line;
  });
}
