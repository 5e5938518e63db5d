import type { Seat } from "@parlour/engine";
import { cardsNamedBy, ROOMS, SUSPECTS, WEAPONS, type Triple } from "./cards";
import { dueSeat } from "./check";
import { legalWalks } from "./moves";
import { cardsToShow } from "./turn";
import type { CluedoCommand, CluedoState } from "./types";
import { endOf } from "./walks";

const SUGGESTIONS = SUSPECTS.flatMap((suspect) =>
  WEAPONS.map((weapon) => ({ type: "suggest", suspect, weapon }) as const),
);
const ACCUSATIONS = SUGGESTIONS.flatMap(({ suspect, weapon }) =>
  ROOMS.map((room) => ({ type: "accuse", suspect, weapon, room }) as const),
);

// The chart is asked with sample events: whether it takes one never depends on these values.
const ANY: Triple = { suspect: "plum", weapon: "rope", room: "hall" };

export function awaited(state: CluedoState): Seat | null {
  return state.hasTag("decision") ? dueSeat(state) : null;
}

export function legal(state: CluedoState, seat: Seat): CluedoCommand[] {
  if (awaited(state) !== seat) return [];
  const { context } = state;
  const commands: CluedoCommand[] = [];

  if (state.can({ type: "rolled", seat, dice: [2, 2] })) commands.push({ type: "roll" });
  if (state.can({ type: "tookPassage", seat, to: ANY.room })) {
    commands.push({ type: "takePassage" });
  }
  if (context.clue && state.can({ type: "revealed", card: ANY.room, holder: null })) {
    for (const card of cardsNamedBy(context.clue)) commands.push({ type: "nameCard", card });
  }
  if (state.can({ type: "moved", seat, path: [] })) {
    for (const walk of legalWalks(context)) commands.push({ type: "move", to: endOf(walk) });
  }
  if (state.can({ type: "suggested", seat, ...ANY })) commands.push(...SUGGESTIONS);
  if (state.can({ type: "refuted", seat, card: null })) {
    for (const card of cardsToShow(context, seat)) commands.push({ type: "refute", card });
  }
  if (state.can({ type: "turnEnded", seat })) commands.push({ type: "endTurn" });
  if (state.can({ type: "accused", seat, ...ANY, correct: false })) commands.push(...ACCUSATIONS);
  return commands;
}
