export {
  contextFor,
  createServices,
  type Connection,
  type Context,
  type Services,
} from "./context";
export { complaintOf, errorFor, errorShapeOf, type Complaint } from "./errors";
export { MAX_SUBSCRIPTIONS, RATES, TABLE_CAPS } from "./limits";
export { appRouter, type AppRouter } from "./router";
export { Subscription } from "./subscription";
export type {
  Entry,
  ListedTable,
  Pace,
  PresenceView,
  PublicSeat,
  PublicTableEvent,
  Reason,
  Shelf,
  TableView,
} from "@parlour/table";
