export { addressKey } from "./address-key";
export type { Connection, Network } from "./client";
export {
  contextFor,
  createServices,
  type Context,
  type Services,
  type SitePolicy,
} from "./context";
export type { DevicesView, DeviceView } from "./devices";
export { publicError, errorFor, errorShapeOf, type PublicError } from "./errors";
export { MAX_BATCH_BYTES, MAX_SUBSCRIPTIONS, RATES, TABLE_CAPS } from "./limits";
export { pollSchema, type Poll, type PollAnswer } from "./poll";
export type { Release } from "./release";
export { appRouter, type AppRouter } from "./router";
export { Sessions, type SessionState } from "./sessions";
export type { GalleryOutcome, GalleryView } from "@parlour/host";
export type { ListedTable, Remark, Report, Shelf, TableReview } from "@parlour/host";
export type { GameResult, Leaderboard, RatingView, ResultsPage } from "@parlour/players";
export type { ResultsSummary, SeekNews, SeekProgress } from "@parlour/players";
export type { Entry, Pace, PresenceView, PublicSeat, PublicTableEvent } from "@parlour/table";
export type { Reason, TableView } from "@parlour/table";
