import type { BotsAlone } from "@parlour/engine";
import { isRoom, neighbours, passageFrom, type Place } from "./board";
import { ROOMS } from "./cards";
import { hasClueCards } from "./spares";
import type { CluedoContext, CluedoState } from "./types";

/** Time for every bot to have a turn, and to accuse if it knows enough. */
const ONE_ROUND = 20;
/** Time to learn all that some of the rooms can tell, and to try every other way round. */
const MANY_ROUNDS = 600;

/** The rooms that anyone still in play could ever walk into, if the other pawns stay where they are. */
function roomsInReach({ pawns, suspects, out }: CluedoContext): number {
  const playing = suspects.filter((_, seat) => !out.includes(seat)).map((pawn) => pawns[pawn]);
  const others = Object.values(pawns).filter((place) => !isRoom(place) && !playing.includes(place));
  const seen = new Set([...playing, ...others].map(String));
  const reached: Place[] = [...playing];
  for (const place of reached) {
    const passage = passageFrom(place);
    for (const next of [...neighbours(place), ...(passage ? [passage] : [])]) {
      if (!seen.has(String(next))) reached.push(next);
      seen.add(String(next));
    }
  }
  return new Set(reached.filter(isRoom)).size;
}

/**
 * A wrong accuser's pawn blocks its square for good, and only `hard` ever guesses. Clue cards come
 * to name every card, so with them even a bot that is shut in solves the case.
 */
export function isDeadlocked({ context }: CluedoState, { levels, events }: BotsAlone): boolean {
  const mayEnd = hasClueCards(context) || context.out.length === 0 || levels.includes("hard");
  if (mayEnd || events < ONE_ROUND) return false;
  const rooms = roomsInReach(context);
  return rooms === 0 || (rooms < ROOMS.length && events >= MANY_ROUNDS);
}
