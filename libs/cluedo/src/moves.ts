import { sum } from "@parlour/engine";
import { isRoom, neighbours, samePlace, type Place } from "./board";
import { moverPlace } from "./turn";
import type { CheckResult, CluedoContext } from "./types";
import { endOf, walksFrom, type Walk } from "./walks";

// `follow`, `legal`, `decide` and `check` all ask about one roll, and a context never changes.
const searched = new WeakMap<CluedoContext, Walk[]>();

/** One walk to each place that this turn's roll may end on. */
export function legalWalks(context: CluedoContext): Walk[] {
  let walks = searched.get(context);
  if (!walks) {
    walks = walksFrom(moverPlace(context), sum(context.dice ?? []), Object.values(context.pawns));
    searched.set(context, walks);
  }
  return walks;
}

function nameOf(place: Place): string {
  return isRoom(place) ? `the ${place}` : `[${place.join(", ")}]`;
}

/** Why a walk is not a legal one for this turn's roll. */
export function checkWalk(context: CluedoContext, walk: Walk): CheckResult {
  const start = moverPlace(context);
  const roll = sum(context.dice ?? []);
  if (walk.length > roll)
    return { code: "wrong-distance", message: `A roll of ${roll} is walked too far.` };

  const visited = [start];
  for (const step of walk) {
    const from = endOf(visited);
    if (isRoom(from) && visited.length > 1) {
      return { code: "not-a-step", message: `Entering ${nameOf(from)} ends the move.` };
    }
    if (!neighbours(from).some((place) => samePlace(place, step))) {
      return {
        code: "not-a-step",
        message: `There is no step from ${nameOf(from)} to ${nameOf(step)}.`,
      };
    }
    if (visited.some((place) => samePlace(place, step))) {
      return isRoom(step)
        ? {
            code: "room-re-entered",
            message: `A pawn cannot re-enter ${nameOf(step)} in the turn it left.`,
          }
        : { code: "square-repeated", message: `A walk cannot touch ${nameOf(step)} twice.` };
    }
    if (!isRoom(step) && Object.values(context.pawns).some((pawn) => samePlace(pawn, step))) {
      return { code: "square-taken", message: `Another pawn stands on ${nameOf(step)}.` };
    }
    visited.push(step);
  }

  if (walk.length === roll || isRoom(walk.at(-1))) return undefined;
  const walks = legalWalks(context);
  const isLongest =
    walks.length === 0 ||
    walks.some((other) => other.length === walk.length && !isRoom(endOf(other)));
  return isLongest
    ? undefined
    : { code: "wrong-distance", message: `A roll of ${roll} must be walked in full.` };
}
