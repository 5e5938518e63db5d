import type { Viewer } from "@parlour/engine";
import type { Help } from "../settings";
import type { CluedoEvent } from "../types";
import { countDeals } from "./count";
import { factsFrom } from "./facts";
import { drawGrid, type NotebookGrid } from "./grid";

/** A viewer's notebook at any level of help. The two higher ones count deals: use a worker. */
export function notebookGrid(
  events: readonly CluedoEvent[],
  viewer: Viewer,
  help: Help,
): NotebookGrid {
  const deduces = (help === "deductions" || help === "odds") && events.length > 0;
  const odds = deduces ? countDeals(factsFrom(events, viewer)).odds : undefined;
  return drawGrid(events, viewer, help, odds ?? null);
}
