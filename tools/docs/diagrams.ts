import { GAMES } from "@parlour/games";
import { tableChart } from "@parlour/table";
import type { AnyStateMachine } from "xstate";

const CHARTS: Readonly<Record<string, AnyStateMachine>> = {
  table: tableChart,
  ...Object.fromEntries(Object.values(GAMES).map(({ id, chart }) => [id, chart])),
};

/** As much of XState's transitions as a diagram needs. */
interface Arrow {
  readonly eventType: string;
  readonly guard?: unknown;
  readonly target?: readonly { readonly key: string }[];
}

/** A chart's transitions between phases, as Mermaid. */
function diagramOf(chart: AnyStateMachine): string {
  const lines = Object.values(chart.states).flatMap((state) =>
    [...state.transitions.values()].flat().flatMap(({ eventType, guard, target = [] }: Arrow) => {
      const label = typeof guard === "string" ? `${eventType} if ${guard}` : eventType;
      return target.map(({ key }) => `${state.key} --> ${key}: ${label}`);
    }),
  );
  const initial = chart.root.initial.target.map(({ key }) => `[*] --> ${key}`);
  return ["```mermaid", "stateDiagram-v2", ...initial, ...lines, "```"].join("\n");
}

/** The page with a fresh diagram under each `<!-- chart: NAME -->`. */
export function withDiagrams(page: string): string {
  return page.replace(/<!-- chart: (\w+) -->(?:\s+```mermaid[^`]*```)?/g, (_, name: string) => {
    const chart = CHARTS[name];
    if (!chart) throw new Error(`There is no chart named ${name}`);
    return `<!-- chart: ${name} -->\n\n${diagramOf(chart)}`;
  });
}
