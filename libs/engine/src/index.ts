export { Fold, foldStates } from "./fold";
export { isViolation, LEVELS } from "./game";
export type {
  Bot,
  Game,
  GameCommand,
  GameEvent,
  GameTypes,
  Level,
  Rules,
  Seat,
  Setup,
  Sight,
  State,
  Viewer,
  Violation,
} from "./game";
export { itemAt, range, sameItems, sum } from "./lists";
export { readOptions } from "./options";
export { pick, pickBest, seededRandom, shuffled, type Random } from "./random";
export { RECORD_FORMAT, RECORD_VERSION, writeRecord } from "./record";
export type { GameRecord, RecordSeat } from "./record";
export { judge, settle } from "./referee";
export { selfPlay, type PlayedGame } from "./self-play";
export { redact, redactAll } from "./views";
export { updater } from "./updater";
export { decodeJson, FILE_CODES, MAX_FILE_BYTES, refuseSize, type FileCode } from "./json-file";
export { readRecord, RECORD_CODES, type OpenedRecord, type RecordCode } from "./read-record";
export { quoted, refuse, type Refusal, type RefusedFile } from "./refusal";
export { Timeline, type Course, type PointOfView } from "./timeline";
export { shortList } from "./short-list";
