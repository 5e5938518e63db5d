export type { Census } from "./census";
export { copyStore } from "./copy";
export { makeFolder } from "./make-folder";
export { openStore, type StoreLocation } from "./open";
export { backUp } from "./sqlite/backup";
export type * from "./store";
export { StoreUnavailable } from "./unavailable";
