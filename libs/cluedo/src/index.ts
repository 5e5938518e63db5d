export * from "./board";
export * from "./cards";
export { cluedoChart } from "./chart";
export { cluedo } from "./game";
export { legalWalks } from "./moves";
export { CLUEDO_DEFAULTS, CLUEDO_SEATS, cluedoRules, type CluedoPosition } from "./rules";
export { askedSeat, cardsToShow, moverPlace } from "./turn";
export type * from "./types";
export { endOf, stepsInto, walksFrom, type Walk } from "./walks";

export { countDeals, firstContradiction, type DealCount } from "./deduction/count";
export { explain, type Explanation } from "./deduction/explain";
export { factsFrom } from "./deduction/facts";
export type { Fact, Finding, Knowledge, Notes, Owner, Source } from "./deduction/facts";
export { recordedGrid } from "./deduction/grid";
export type { GridCell, GridGroup, GridMark, GridRow, NotebookGrid, Odds } from "./deduction/grid";
export { notebookGrid } from "./deduction/notebook";
export { reviewCluedo } from "./review/review";
export type { CluedoReview, SeatReview, SuggestionReview, TurnReview } from "./review/types";
