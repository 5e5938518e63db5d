export type { TableCount } from "./capacity";
export type { Census } from "./census";
export { copyStore } from "./copy";
export { makeFolder } from "./make-folder";
export type { Ban, Reported, Revocation } from "./moderation";
export { joinStore, openStore, type StoreLocation } from "./open";
export { backUp } from "./sqlite/backup";
export type * from "./store";
export { DamagedTable, StoreUnavailable } from "./unavailable";
