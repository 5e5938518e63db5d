import type { CluedoEvent, CluedoState } from "@parlour/cluedo";
import type { Landmark, SoundName } from "@parlour/ui";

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
  refuted: 1200,
  accused: 2400,
  turnEnded: 150,
  ended: 600,
};

const SOUNDS: Readonly<Partial<Record<CluedoEvent["type"], SoundName>>> = {
  dealt: "card",
  rolled: "dice",
  clueDrawn: "card",
  refuted: "card",
  accused: "card",
};

export function duration(event: CluedoEvent): number {
  return DURATIONS[event.type] + (event.type === "moved" ? event.path.length * STEP_MS : 0);
}

export function sound(event: CluedoEvent): SoundName | undefined {
  return SOUNDS[event.type];
}

export function landmark({ type }: CluedoEvent): Landmark | undefined {
  if (type === "suggested") return "suggestion";
  return type === "accused" ? "accusation" : undefined;
}

/** Whatever comes in the phase `roll` is the first thing that its player does. */
export function startsTurn(_: CluedoEvent, before: CluedoState): boolean {
  return before.value === "roll";
}
