export {
  contextFor,
  createServices,
  type Connection,
  type Context,
  type Network,
  type Services,
} from "./context";
export { publicError, errorFor, errorShapeOf, type PublicError } from "./errors";
export { MAX_SUBSCRIPTIONS, RATES, TABLE_CAPS } from "./limits";
export { appRouter, type AppRouter } from "./router";
export type { ListedTable, Shelf } from "@parlour/host";
export type { Entry, Pace, PresenceView, PublicSeat, PublicTableEvent } from "@parlour/table";
export type { Reason, TableView } from "@parlour/table";
