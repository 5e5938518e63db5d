export { freePort } from "./free-port";
export { hasPostgres, ThrowawayPostgres } from "./postgres";
export { Relay } from "./relay";
