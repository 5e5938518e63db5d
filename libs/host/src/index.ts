export { SteadyClock, systemClock, type Clock } from "./clock";
export { fromStore, skipDamage, type Environment } from "./environment";
export { Gallery, type GalleryOutcome, type GalleryView } from "./gallery";
export { newId } from "./ids";
export {
  listTables,
  readCursor,
  rebuildLists,
  SHELVES,
  type ListedTable,
  type Shelf,
} from "./lists";
export type { LiveTable, Visitor } from "./live-table";
export { Lobby, type TableCaps } from "./lobby";
export { PAGE_BYTES } from "./log";
export { Moderator, type Remark, type Report, type TableReview } from "./moderator";
export { Notebooks } from "./notebooks";
export { Notifier } from "./notifier";
export { People } from "./people";
export { coalesced } from "./queue";
export { recordOf } from "./record";
export { repeat } from "./repeat";
export type { Details } from "./summary";
export { Tables } from "./tables";
export { DAY_MS, prune, startUpkeep } from "./upkeep";
export { warmUp } from "./warm-up";
