export { openStore, type StoreLocation } from "./open";
export type * from "./store";
export { StoreUnavailable } from "./unavailable";
