import { sum } from "@parlour/engine";
import { isRoom, neighbours, samePlace, type Place } from "./board";
import { moverPlace } from "./turn";
import type { CluedoCode, CluedoContext } from "./types";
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
export function walkFault(context: CluedoContext, walk: Walk): [CluedoCode, string] | undefined {
  const start = moverPlace(context);
  const roll = sum(context.dice ?? []);
  if (walk.length > roll) return ["wrong-distance", `A roll of ${roll} is walked too far.`];

  const visited = [start];
  for (const step of walk) {
    const from = endOf(visited);
    if (isRoom(from) && visited.length > 1) {
      return ["not-a-step", `Entering ${nameOf(from)} ends the move.`];
    }
    if (!neighbours(from).some((place) => samePlace(place, step))) {
      return ["not-a-step", `There is no step from ${nameOf(from)} to ${nameOf(step)}.`];
    }
    if (visited.some((place) => samePlace(place, step))) {
      return isRoom(step)
        ? ["room-re-entered", `A pawn cannot re-enter ${nameOf(step)} in the turn it left.`]
        : ["square-repeated", `A walk cannot touch ${nameOf(step)} twice.`];
    }
    if (!isRoom(step) && Object.values(context.pawns).some((pawn) => samePlace(pawn, step))) {
      return ["square-taken", `Another pawn stands on ${nameOf(step)}.`];
    }
    visited.push(step);
  }

  if (walk.length === roll || isRoom(walk.at(-1))) return undefined;
  const walks = legalWalks(context);
  const isLongest =
    walks.length === 0 ||
    walks.some((other) => other.length === walk.length && !isRoom(endOf(other)));
  return isLongest ? undefined : ["wrong-distance", `A roll of ${roll} must be walked in full.`];
}
