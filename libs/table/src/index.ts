export { ALLOWANCES } from "./allowances";
export { tableChart } from "./chart";
export { isSlow, MAX_MISSES, TURN_SECONDS, warningTime, type Outage } from "./clocks";
export type { Caller, Command, SettingsChange, World } from "./commands/command";
export { parseMove } from "./commands/play";
export { isClosedTo } from "./commands/rematch";
export { createRated, createRematch, createTable, decide, decideOrder } from "./decide";
export { decideStartFrom } from "./decide";
export type { Decision, Order, Step } from "./decide";
export { chooseMove, decideDuty, nextDuty } from "./duties";
export type { BotRequest, Duty, ReadyDuty } from "./duties";
export { erase, erasedBy, erasureOf, PLACEHOLDER, wordsIn, type Words } from "./erasure";
export { LANGUAGES, PACES, type Language, type Origin } from "./events";
export type { Entry, GuestId, Pace, PublicTableEvent, SeatId, Settings } from "./events";
export type { AbandonCause, EventOf, TableEvent, Time, WholeEntry } from "./events";
export { evolveOwn, isOwnBarred, ownTable, ownView } from "./own-table";
export { insiders, redactEntry, redactEvent } from "./redact";
export { REASONS, Refusal, refusal, type Reason, type RefusalKind } from "./refusal";
export {
  botLevel,
  guestSeats,
  hasLastingStandIn,
  hasOpenHands,
  isBotsSeat,
  isGone,
  isGuestSeat,
  NO_HOST,
  seatIndex,
  seatOf,
  type Seating,
} from "./seating";
export { evolve, forfeitOf, isOver, openTable, type Status, type TableState } from "./state";
export { tallyOf, type Tally } from "./tally";
export { cleanName } from "./text";
export { AWAY_MS, isWaiting, ownHelp, ownSeat, publicSeat, setupOf, viewOf } from "./view";
export type { MovedTime, PresenceView, PublicSeat, TableView } from "./view";
export { awaitedOwner, awaitedSeat, clockStart, deadlineOf, holdUp, standingOf } from "./waiting";
export type { HoldUp, Standing } from "./waiting";
