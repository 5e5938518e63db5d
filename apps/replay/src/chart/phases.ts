import type { AnyStateMachine } from "xstate";

export interface Phase {
  readonly id: string;
  /** It waits for a player. */
  readonly isDecision: boolean;
  readonly next: readonly string[];
}

/** A chart's states in the order of its source, each with the states that it can lead to. */
export function phasesOf(chart: AnyStateMachine): Phase[] {
  return Object.values(chart.root.states).map(({ key, tags, transitions }) => {
    const targets = [...transitions.values()].flat().map(({ target }) => target?.[0]?.key ?? key);
    return { id: key, isDecision: tags.includes("decision"), next: [...new Set(targets)] };
  });
}
