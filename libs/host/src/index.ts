export { fromStore, systemClock, type Clock, type Environment } from "./environment";
export { newId } from "./ids";
export { listTables, rebuildLists, SHELVES, type ListedTable, type Shelf } from "./lists";
export type { LiveTable } from "./live-table";
export { Lobby, type TableCaps } from "./lobby";
export { Notebooks } from "./notebooks";
export { recordOf } from "./record";
export { Tables } from "./tables";
