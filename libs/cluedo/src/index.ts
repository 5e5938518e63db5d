export * from "./board";
export * from "./cards";
export { cluedoChart } from "./chart";
export { cluedo } from "./game";
export { legalWalks } from "./moves";
export { CLUEDO_DEFAULTS, CLUEDO_SEATS, cluedoRules, type CluedoPosition } from "./rules";
export { askedSeat, cardsToShow, moverPlace } from "./turn";
export type * from "./types";
export { endOf, stepsInto, walksFrom, type Walk } from "./walks";
