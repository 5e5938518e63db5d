import {
  isRoom,
  moverPlace,
  neighbours,
  samePlace,
  type CluedoContext,
  type Place,
} from "@parlour/cluedo";
import { sum } from "@parlour/engine";
import type { Text } from "../messages";

/** The fewest steps between two places, through no room and none of the `closed` squares. */
function distance(from: Place, to: Place, closed: readonly Place[]): number {
  const seen = new Set([from, ...closed].map(String));
  const queue = [{ place: from, steps: 0 }];
  for (const { place, steps } of queue) {
    for (const next of neighbours(place)) {
      if (seen.has(String(next))) continue;
      if (samePlace(next, to)) return steps + 1;
      seen.add(String(next));
      if (!isRoom(next)) queue.push({ place: next, steps: steps + 1 });
    }
  }
  return Infinity;
}

/** Why this turn's roll cannot end on a place that is not lit. */
export function whyUnreachable(t: Text, context: CluedoContext, place: Place | undefined): string {
  if (place === undefined) return t("why.nowhere");
  const start = moverPlace(context);
  if (samePlace(place, start)) return t(isRoom(place) ? "why.justLeft" : "why.here");
  const taken = Object.values(context.pawns).filter((pawn) => !isRoom(pawn));
  if (taken.some((pawn) => samePlace(pawn, place))) return t("why.taken");

  const total = sum(context.dice ?? []);
  const steps = distance(start, place, []);
  if (steps > total) return t("why.tooFar", { steps, total });
  return distance(start, place, taken) > total ? t("why.blocked") : t("why.exact", { total });
}
