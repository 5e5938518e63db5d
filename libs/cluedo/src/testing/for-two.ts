import { foldStates, redactAll, type Viewer } from "@parlour/engine";
import { cluedoRules } from "../rules";
import { CLUEDO_DEFAULTS } from "../settings";
import type { CluedoEvent, EventOf } from "../types";
import { DEALT, ENVELOPE } from "./given";

export const FOR_TWO: EventOf<"dealt"> = {
  ...DEALT,
  pawns: ["scarlett", "mustard"],
  hands: [
    ["scarlett", "mustard", "candlestick", "dagger", "kitchen", "ballroom", "lounge"],
    ["white", "green", "pipe", "conservatory", "billiard", "library", "hall"],
  ],
  spares: ["revolver", "peacock", "study", "rope"],
};

/** The game after that deal and these events. They are not judged, so a walk may be one leap. */
export function forTwo(events: readonly CluedoEvent[]) {
  const setup = { options: CLUEDO_DEFAULTS, seats: 2 };
  const all = [FOR_TWO, ...events];
  return {
    state: foldStates(cluedoRules, setup, all).at(-1),
    seenBy: (viewer: Viewer) => redactAll(cluedoRules, setup, all, viewer),
  };
}

export function dice(seat: number, first: number, second: number): CluedoEvent {
  return { type: "rolled", seat, dice: [first, second] };
}

/** A turn up to the opponent's pass. */
export function unanswered(seat: number, triple = ENVELOPE): CluedoEvent[] {
  return [
    dice(seat, 3, 4),
    { type: "moved", seat, path: [triple.room] },
    { type: "suggested", seat, ...triple },
    { type: "passed", seat: 1 - seat },
  ];
}
