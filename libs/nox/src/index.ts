export * from "./cards";
export { noxChart } from "./chart";
export { nox } from "./game";
export { endsRound, unseenCards } from "./round";
export * from "./rows";
export { NOX_DEFAULTS, NOX_SEATS, noxRules, type NoxPosition } from "./rules";
export { GOAL, leaders } from "./scoring";
export type * from "./types";
