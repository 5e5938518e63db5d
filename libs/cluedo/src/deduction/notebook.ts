import type { Viewer } from "@parlour/engine";
import type { Help } from "../settings";
import type { CluedoEvent } from "../types";
import { countDeals } from "./count";
import { evidenceFrom, knowledgeOf, type Evidence } from "./evidence";
import { drawGrid, type NotebookGrid } from "./grid";

/** A viewer's notebook at any level of help. The two higher ones count deals: use a worker. */
export function notebookGrid(
  events: readonly CluedoEvent[],
  viewer: Viewer,
  help: Help,
): NotebookGrid {
  return gridFrom(evidenceFrom(events, viewer), help);
}

export function gridFrom(evidence: Evidence, help: Help): NotebookGrid {
  const deduces = (help === "deductions" || help === "odds") && evidence.handSizes.length > 0;
  const odds = deduces ? countDeals(knowledgeOf(evidence)).odds : undefined;
  return drawGrid(evidence, help, odds ?? null);
}
