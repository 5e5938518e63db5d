import type { CluedoEvent, CluedoState } from "@parlour/cluedo";
import { SOUNDS, type Sound } from "@parlour/ui";

export const STEP_MS = 110;
export const CARRY_MS = 800;

const DURATIONS: Readonly<Record<CluedoEvent["type"], number>> = {
  dealt: 1500,
  rolled: 800,
  clueDrawn: 1000,
  revealed: 1400,
  moved: 300,
  tookPassage: CARRY_MS + 100,
  suggested: CARRY_MS + 500,
  passed: 600,
  peeked: 1400,
  refuted: 1200,
  accused: 2400,
  turnEnded: 150,
  ended: 600,
};

const DICE: Sound = [0, 0.07, 0.16, 0.22, 0.33, 0.47].map((at, bounce) => ({
  at,
  hertz: bounce % 2 ? 2500 : 1700,
  seconds: 0.04,
  gain: 1.8 - bounce * 0.22,
  noise: true,
}));

const EVENT_SOUNDS: Readonly<Partial<Record<CluedoEvent["type"], Sound>>> = {
  dealt: SOUNDS.card,
  rolled: DICE,
  clueDrawn: SOUNDS.card,
  peeked: SOUNDS.card,
  refuted: SOUNDS.card,
  accused: SOUNDS.card,
};

export function duration(event: CluedoEvent): number {
  return DURATIONS[event.type] + (event.type === "moved" ? event.path.length * STEP_MS : 0);
}

export function sound(event: CluedoEvent): Sound | undefined {
  return EVENT_SOUNDS[event.type];
}

/** Whatever comes in the phase `roll` is the first thing that its player does. */
export function startsTurn(_: CluedoEvent, before: CluedoState): boolean {
  return before.value === "roll";
}
